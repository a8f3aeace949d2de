// An opened record lives in its history entry, so that Back and a reload find it again.

import { saveInHistory } from "../../storage.js";

/** @typedef {{bytes: ArrayBuffer, seat: number, at: number}} OpenedRecord */

/** The last one opened, for someone who leaves the review and comes back by a link. @type {OpenedRecord | undefined} */
let latest;

/** @param {OpenedRecord} record */
export function rememberRecord(record) {
  latest = record;
  saveInHistory({ record });
}

/** @returns {OpenedRecord | undefined} */
export const recordHere = () => history.state?.record;

export const latestRecord = () => latest;
