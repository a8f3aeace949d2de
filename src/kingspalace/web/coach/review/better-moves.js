// A review withholds each better move until the reader has found one, or given up.

import { post } from "../../api.js";
import { today } from "../../daily/dates.js";

/** @import { Decision, Review } from "../../protocol.js" */

/** @param {import("./requests.js").Replay} replay */
export function betterMoves({ record, seat }) {
  /** @type {Set<number>} */
  const revealed = new Set();

  /** @param {Decision} decision */
  const query = ({ at, better }) => `seat=${seat}&at=${at}&better=${encodeURIComponent(better.move?.move ?? "")}`;

  /** Where it was better to do nothing, there is no move to find. @param {Decision} decision */
  const canBeFound = (decision) => decision.mistake && Boolean(decision.better.move);

  return {
    /** @param {Decision} decision */
    isWithheld: (decision) => canBeFound(decision) && !revealed.has(decision.at),
    /** @param {Decision} decision */
    reveal: ({ at }) => revealed.add(at),
    /** @param {Decision} decision @param {string} move */
    judge: (decision, move) => post(`review/better?${query(decision)}&move=${encodeURIComponent(move)}`, record),
    /** Has the worst mistakes come back as puzzles, and says how many will. @param {Review} review */
    async queueAsPuzzles({ key_decisions: decisions }) {
      let count = 0;
      for (const decision of decisions.filter(canBeFound)) {
        const { due } = await post(`mistakes/${today()}?${query(decision)}`, record);
        count += due ? 1 : 0;
      }
      return count;
    },
  };
}

/** @typedef {ReturnType<typeof betterMoves>} BetterMoves */
