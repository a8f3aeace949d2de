// Choosing the game and house rules, which are shared with the first screen, and the number of opponents.

import { h } from "../dom.js";
import { rulesPicker } from "../rules/picker.js";
import { choice, iconButton } from "../ui/controls.js";
import { say, sayCount } from "../words.js";

/** @import { GameKind } from "../protocol.js" */
/** @import { Chosen } from "../rules/picker.js" */

/**
 * @param {{games: GameKind[], kind: GameKind, chosen: Chosen, opponents: number}} now
 * @param {(game: string, chosen?: Chosen) => unknown} choose
 * @param {(more: number) => unknown} seat
 */
export function drawSetup({ games, kind, chosen, opponents }, choose, seat) {
  /** @type {(name: "minus" | "plus", label: string, more: number) => HTMLElement} */
  const step = (name, label, more) =>
    iconButton(name, label, () => seat(more), {
      "data-repeats": true,
      "aria-disabled": opponents + more < kind.min_players - 1 || opponents + more >= kind.max_players,
    });
  return [
    choice(
      say("Game"),
      games.map(({ name, title }) => [name, title]),
      kind.name,
      (game) => choose(game),
    ),
    h(
      "div",
      { class: "advice-rules" },
      rulesPicker(kind, chosen, opponents + 1, (rules) => choose(kind.name, rules)),
    ),
    h(
      "div",
      { class: "advice-opponents" },
      step("minus", say("Fewer opponents"), -1),
      h("output", {}, sayCount("{count} opponent", "{count} opponents", { count: opponents })),
      step("plus", say("More opponents"), 1),
    ),
  ];
}
