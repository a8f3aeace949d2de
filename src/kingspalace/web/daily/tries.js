// How a try at a day's deal went, as a mark and in words.

import { svg } from "../dom.js";
import { ordinal, say, sayCount } from "../words.js";

/** @import { DailyTry, Score } from "../protocol.js" */

const DISC = "M12 5a7 7 0 100 14 7 7 0 000-14z";
const SHAPES = {
  better: "M12 2l3 6.6 7.2.8-5.4 4.9 1.5 7.1-6.3-3.6-6.3 3.6 1.5-7.1L1.8 9.4 9 8.6z",
  level: DISC,
  worse: DISC,
  begun: "M8 12h8",
};

/** A star, a disc, a ring or a dash. The words are always beside it. @param {Pick<DailyTry, "against_par">} tried */
export function mark({ against_par: verdict }) {
  const fill = verdict === "better" || verdict === "level" ? "currentColor" : "none";
  return svg(
    "svg",
    { class: "icon par-mark", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: SHAPES[verdict ?? "begun"], fill }),
  );
}

/** @param {Pick<DailyTry, "against_par"> & Partial<DailyTry>} tried */
export function verdictOf({ against_par: verdict, score }) {
  if (!verdict) return score ? say("Played") : say("Not finished");
  return { better: say("Better than par"), level: say("Level with par"), worse: say("Short of par") }[verdict];
}

/** @param {Score} score */
export function scoreInWords({ place, points, turns }) {
  return points
    ? say("{place}, with {points} left", { place: ordinal(place), points })
    : sayCount("Out in {count} turn", "Out in {count} turns", { count: turns });
}
