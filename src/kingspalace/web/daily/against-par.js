// A finished first try beside par, which is worked out now if it isn't known yet.

import { post } from "../api.js";
import { fill, h } from "../dom.js";
import { button, explain } from "../ui/controls.js";
import { say, sayAs } from "../words.js";
import { mark, scoreInWords, verdictOf } from "./tries.js";

/** @import { DailyTry, Score } from "../protocol.js" */

/** @param {DailyTry} tried */
function comparison(tried) {
  /** @type {(who: string, score: Score | null) => HTMLElement | null} */
  const row = (who, score) => score && h("div", {}, h("dt", {}, who), h("dd", {}, scoreInWords(score)));
  return [
    h("p", { class: "verdict" }, mark(tried), verdictOf(tried)),
    h("dl", {}, row(say("You"), tried.score), row(sayAs("the expert’s result", "Par"), tried.par)),
  ];
}

/** @param {Pick<DailyTry, "date" | "game"> & Partial<DailyTry>} known @param {(tried: DailyTry) => void} [onPar] */
export function againstPar(known, onPar) {
  const element = h("div", { class: "against-par", role: "status" });
  async function ask() {
    fill(element, h("p", { class: "soft" }, say("The expert is playing your cards…")));
    try {
      const tried = await post(`daily/${known.date}/${known.game}/par`, {});
      fill(element, comparison(tried));
      onPar?.(tried);
    } catch (error) {
      fill(element, h("p", { class: "problem" }, explain(error)), button(say("Try again"), ask));
    }
  }
  if (known.par) fill(element, comparison(/** @type {DailyTry} */ (known)));
  else ask();
  return element;
}
