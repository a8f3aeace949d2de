// The puzzles solved in each game, and the mistakes that have come back.

import { today } from "../daily/dates.js";
import { h } from "../dom.js";
import { say, sayCount } from "../words.js";
import { meter } from "./levels.js";

/** @import { GameKind, GameList, PuzzleStanding } from "../protocol.js" */

/** @param {GameList} gameList @param {PuzzleStanding} standing */
export function puzzlesSolved({ games }, standing) {
  /** @param {GameKind} kind */
  function row({ name, title }) {
    const { solved, of, level, levels } = standing.games[name];
    return h(
      "a",
      { class: "button solved", href: `#/puzzles/${name}` },
      h("b", {}, title),
      h("small", {}, say("Level {level} of {levels}", { level, levels })),
      meter(solved, of),
      h("small", {}, say("{solved} of {of} solved", { solved, of })),
    );
  }
  const count = standing.due.filter((day) => day <= today()).length;
  const mistakes = sayCount("{count} mistake to put right", "{count} mistakes to put right", { count });
  return h(
    "section",
    { class: "panel stack", "aria-label": say("Puzzles") },
    h("h2", {}, say("Puzzles")),
    games.map(row),
    count > 0 && h("a", { class: "button", href: "#/puzzles" }, mistakes),
  );
}
