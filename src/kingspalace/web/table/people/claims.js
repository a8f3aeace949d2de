// Getting a person's place onto this device: by asking the table for it, or by a private link.

import { h } from "../../dom.js";
import { inviteAddress } from "../../invite-address.js";
import { recall, remember } from "../../storage.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { linkField, qrCode } from "../../ui/share.js";
import { say } from "../../words.js";

/** @import { Person } from "../../protocol.js" */
/** @import { Session } from "../session.js" */

const LINKS_REMEMBERED = 10;
/** Enough to know a key again, and too little to use it: a recovery link goes on working. */
const KEY_LETTERS_REMEMBERED = 8;

/** Whom this device might be: anyone who is away, or whose place it has lost. @param {Session} session */
export const claimable = (session) =>
  session.table.people.filter(
    ({ id, away }) => session.may("claim", { person: id }) && (away || session.table.lost.includes(id)),
  );

/** For a device that several people shared, and that has asked for only one of them. @param {Session} session */
export function askWhoElse(session) {
  const claim = (/** @type {number} */ person) => session.send("claim", { person }).then(() => dialog.close());
  const dialog = openDialog(say("Who else plays here?"), [
    h("p", { class: "soft" }, say("Choose someone who shared this device with you, to ask for their place too.")),
    ...claimable(session).map(({ id, name }) => button(name, () => claim(id))),
  ]);
}

/** Shows a person's private link until it is used.
 * @param {Session} session @param {Person} person @returns {Promise<boolean>} whether it was used */
export async function showPrivateLink(session, { id, name }) {
  const [{ key }, address] = await Promise.all([session.send("link", { person: id }), inviteAddress()]);
  const link = `${address}#/t/${session.table.code}/seat/${key}`;
  const advice = say(
    "Open this on the other device. It works once, and whoever opens it gets {name}’s place and cards.",
    { name },
  );
  return new Promise((resolve) => {
    const stop = session.on("table", () => session.isMine(id) || dialog.close());
    const dialog = openDialog(
      say("Move to another device"),
      [h("p", {}, advice), qrCode(link, say("QR code of the private link")), linkField(link, say("Private link"))],
      {
        onClose() {
          stop();
          resolve(!session.isMine(id));
        },
      },
    );
  });
}

/** A link works once, but opening it again where it was used is no mistake. @param {Session} session @param {string} key */
export async function redeem(session, key) {
  const used = recall("usedLinks", /** @type {string[]} */ ([]));
  try {
    await session.send("redeem", { key });
    remember("usedLinks", [...used, key.slice(0, KEY_LETTERS_REMEMBERED)].slice(-LINKS_REMEMBERED));
  } catch (refusal) {
    if (!used.some((start) => key.startsWith(start)) || !session.mine.length) throw refusal;
  }
}
