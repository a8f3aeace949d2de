// What a day's deal adds to the results: par, which is loaded only when needed, and a link back to the day.

import { h } from "../dom.js";
import { once } from "../live.js";
import { attempt } from "../ui/controls.js";
import { loadStyles } from "../ui/styles.js";
import { say } from "../words.js";

/** @typedef {import("../table/session.js").Session} Session */

/** @param {Session} session */
const ownDeal = ({ table, mySeats }) => (mySeats.length ? table.daily : null);

/** @param {Session} session */
export function parOfTheDeal(session) {
  const daily = ownDeal(session);
  if (!daily?.first_try) return null;
  return once("par", () => {
    const element = h("div");
    attempt(async () => {
      const [{ againstPar }] = await Promise.all([import("./against-par.js"), loadStyles("daily/daily.css")]);
      element.append(againstPar({ date: daily.date, game: session.rules.game }));
    });
    return element;
  });
}

/** @param {Session} session @param {string} look */
export function backToTheDay(session, look) {
  const daily = ownDeal(session);
  return daily && h("a", { class: `button ${look}`, href: `#/daily/${daily.date}` }, say("Back to the day"));
}
