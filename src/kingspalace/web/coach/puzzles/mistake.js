// A mistake from one's own game, come back as a puzzle. One move is judged, by the review's estimates.

import { post } from "../../api.js";
import { today } from "../../daily/dates.js";
import { paragraph, say } from "../../words.js";
import { percent } from "../chances.js";
import { stopped } from "../stopped-frame.js";

/** @import { Mistake, SecondTry } from "../../protocol.js" */

/** @param {Mistake} mistake @returns {import("./screen.js").Task} */
export function oldMistake({ game, id, frame }) {
  /** The right answer, once found. The server then forgets the mistake, so a restart relies on this copy.
   * @type {SecondTry | null} */
  let found = null;

  /** @param {string | null} move */
  const send = (move) => post(`mistakes/${today()}/${id}`, { move });

  /** @param {import("./screen.js").Place} place */
  function begin({ board, card, isCurrent }) {
    /** @param {SecondTry} verdict */
    async function praise({ frame: after, chances, reason, text }) {
      await board.show(stopped({ ...frame, ...after }));
      if (!isCurrent() || !chances) return;
      const [tried, played] = [percent(chances.tried), percent(chances.played)];
      const estimate = say("About {tried} to win, up from {played}.", { tried, played });
      card.succeed(say("Better!"), paragraph(reason || text, estimate));
    }

    board.show(frame, { animate: false });
    card.ask(say("Find a better move"), say("You went wrong here in one of your games, by the review’s estimate."));
    if (found) praise(found);
    return {
      async play(/** @type {string} */ move) {
        if (found) return board.refuse(say("This puzzle is over."));
        const verdict = await send(move);
        if (!isCurrent()) return;
        if (!verdict.good) return board.refuse(verdict.text);
        found = verdict;
        await praise(verdict);
      },
      async showAnswer() {
        const { text, reason, answer } = await send(null);
        if (!isCurrent()) return;
        card.reword(paragraph(text, reason));
        board.hint(answer ?? null);
      },
    };
  }

  return { game, begin };
}
