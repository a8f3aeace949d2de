// The ways from the first screen to the day's deal, puzzles, progress and advice, each with its news.

import { today, written } from "../daily/dates.js";
import { mark, verdictOf } from "../daily/tries.js";
import { h } from "../dom.js";
import { icon } from "../ui/icons.js";
import { say, sayCount, withDots } from "../words.js";

/** @import { DailyTry, GameList, LatestProgress } from "../protocol.js" */

const MARKS_SHOWN = 4;

/** @param {GameList} gameList @param {DailyTry[]} tried */
function todaysDeal({ games }, tried) {
  const day = today();
  const tries = games.map(({ name }) => tried.find(({ date, game }) => date === day && game === name));
  const lines = games.map(({ title }, i) => {
    const it = tries[i];
    const news = it ? verdictOf(it) : say("Still to play");
    return h("small", {}, withDots(title, news));
  });
  return [
    h(
      "span",
      { class: "leaf", "aria-hidden": true },
      h("small", {}, written(day, { weekday: "short" })),
      String(Number(day.slice(8))),
    ),
    h(
      "span",
      { class: "entry-label" },
      h("b", {}, say("Today’s deal")),
      tries.some(Boolean) ? lines : h("small", {}, say("The same cards for everyone.")),
    ),
    h(
      "span",
      { class: "marks" },
      tries.map((it) => it && mark(it)),
    ),
  ];
}

/** @param {LatestProgress} latest */
function puzzleNews({ solved, due }) {
  const count = due.filter((day) => day <= today()).length;
  if (count) return sayCount("{count} to revisit", "{count} to revisit", { count });
  return solved > 0 && sayCount("{count} solved", "{count} solved", { count: solved });
}

/** @type {(href: string, picture: Element, title: string, news?: string | false) => HTMLElement} */
const tile = (href, picture, title, news) =>
  h("a", { class: "button", href }, picture, title, news && h("small", {}, news));

/** @param {GameList} gameList @param {LatestProgress} latest */
export function waysIn(gameList, latest) {
  const results = latest.tried.filter((it) => it.against_par).slice(-MARKS_SHOWN);
  const progress = results.length ? h("span", { class: "marks" }, results.map(mark)) : icon("chart");
  return h(
    "nav",
    { class: "ways-in", "aria-label": say("More to do") },
    h("a", { class: "button todays-deal", href: "#/daily" }, todaysDeal(gameList, latest.tried)),
    tile("#/puzzles", icon("puzzle"), say("Puzzles"), puzzleNews(latest)),
    tile("#/progress", progress, say("Progress")),
    tile("#/advice", icon("bulb"), say("What should I play?")),
  );
}
