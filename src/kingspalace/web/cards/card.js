// Draws a card. Size it with `--card-width`; cards.css shows the bold face on small cards, and the full one on others.

import { h, svg } from "../dom.js";
import { say, withCommas } from "../words.js";
import { COURTS } from "./courts.js";
import { POWERS, RANKS, SUITS } from "./glyphs.js";
import { cardName, powerName, rankLetter, rankOf, suitOf } from "./names.js";

/** @import { Badges } from "../protocol.js" */

/** A card's height, in widths. Faces are drawn on 100 by 140. */
export const CARD_RATIO = 1.4;

/** For each rank, the heights of the pips in the two outer columns and in the middle one. */
const PIPS = /** @type {Record<string, [number[], number[]]>} */ ({
  2: [[], [36, 104]],
  3: [[], [32, 70, 108]],
  4: [[38, 102], []],
  5: [[38, 102], [70]],
  6: [[34, 70, 106], []],
  7: [[30, 70, 110], [50]],
  8: [
    [30, 70, 110],
    [50, 90],
  ],
  9: [[23, 54, 86, 117], [70]],
  10: [
    [23, 55, 85, 117],
    [39, 101],
  ],
});
const UPSIDE_DOWN = "rotate(180 50 70)";

/** @type {(x: number, y: number, scale: number) => string} */
const at = (x, y, scale) => `translate(${x} ${y}) scale(${scale})`;

/** @type {(card: string, x: number, y: number, scale: number) => SVGElement} */
const pip = (card, x, y, scale) => svg("path", { class: "pip", d: SUITS[suitOf(card)], transform: at(x, y, scale) });

/** @type {(card: string, transform: string) => SVGElement} */
function figure(card, transform) {
  const shapes = COURTS[rankOf(card)].map(([paint, d]) => svg("path", { class: paint, d }));
  return svg("g", { class: "court", transform }, shapes);
}

/** A letter that has no drawing of its own is left to the device's font. @param {string} rank @param {string} [transform] */
export function rankMark(rank, transform) {
  const letter = rankLetter(rank);
  return letter in RANKS
    ? svg("path", { class: "rank", d: RANKS[letter], transform })
    : svg("text", { class: "rank-letter", y: 10, transform }, letter);
}

/** The rank over its suit; a joker has a star for a rank. */
function index(/** @type {string} */ card, /** @type {string} */ transform) {
  return svg(
    "g",
    { transform },
    card === "X" ? pip(card, 0, -1, 1.05) : [rankMark(rankOf(card)), pip(card, 0, 26, 0.88)],
  );
}

/** @param {string} card */
function centre(card) {
  const rank = rankOf(card);
  if (rank in COURTS) {
    const half = at(50, 8, 1);
    const belt = svg("rect", { class: "gold", x: 18, y: 67, width: 64, height: 6, rx: 3 });
    const buckle = svg("circle", { class: "fur", cx: 50, cy: 70, r: 7 });
    const halves = [figure(card, half), figure(card, `${UPSIDE_DOWN} ${half}`)];
    return [...halves, svg("g", { class: "court" }, belt, buckle), pip(card, 50, 70, 0.46)];
  }
  if (rank === "A") {
    const ring = (/** @type {string} */ paint, /** @type {number} */ r) =>
      svg("circle", { class: paint, cx: 50, cy: 70, r, pathLength: 48 });
    return [ring("halo", 27), ring("rays", 31), pip(card, 50, 69.5, 1.8)];
  }
  const [outer, middle] = PIPS[rank];
  const scale = outer.length ? (outer.length > 3 ? 0.86 : middle.length && outer.length > 2 ? 0.94 : 1.04) : 1.4;
  const places = [...outer.flatMap((y) => [38, 62].map((x) => [x, y])), ...middle.map((y) => [50, y])];
  return places.map(([x, y]) => pip(card, x, y, y > 70 ? -scale : scale));
}

/** Badges in columns of `rows`, the first centred on `x`, `y`.
 * @type {(powers: string[], x: number, y: number, scale: number, rows: number) => SVGElement[]} */
function powerBadges(powers, x, y, scale, rows) {
  const step = 21 * scale;
  return powers.map((power, i) =>
    svg(
      "g",
      { class: `power ${power}`, transform: at(x + Math.floor(i / rows) * step, y + (i % rows) * step, scale) },
      svg("circle", { r: 10 }),
      svg("path", { d: POWERS[power] }),
    ),
  );
}

/** A card of no suit, which stands for its whole rank. @param {string} rank */
export function rankTile(rank) {
  const mark = rank === "X" ? pip(rank, 50, 70, 3.8) : rankMark(rank, at(50, 70, 3.2));
  const suit = rank === "X" ? rank : "S";
  return h("span", { class: `card suit-${suit}`, "aria-hidden": true }, svg("svg", { viewBox: "0 0 100 140" }, mark));
}

/** A power's badge by itself, to go beside its name. @param {string} power */
export const powerIcon = (power) =>
  svg("svg", { class: "power-icon", viewBox: "-10 -10 20 20", "aria-hidden": true }, powerBadges([power], 0, 0, 1, 1));

/** @type {(card: string, powers: string[]) => SVGElement} */
function face(card, powers) {
  const corner = at(14.5, 20, 1);
  const full = [centre(card), index(card, corner), index(card, `${UPSIDE_DOWN} ${corner}`)].flat();
  const emblem = rankOf(card) in COURTS ? figure(card, at(63, 68, 1.1)) : pip(card, 66, 106, 2.5);
  const crowded = powers.length > 1;
  return svg(
    "svg",
    { viewBox: "0 0 100 140", "aria-hidden": true },
    svg(
      "g",
      { class: "full" },
      full,
      powerBadges(powers, 14.5, 70, Math.min(1.05, 3.3 / powers.length), powers.length),
    ),
    svg(
      "g",
      { class: "bold" },
      emblem,
      index(card, at(22, 30, 1.68)),
      powerBadges(powers, powers.length > 2 ? 14 : 21, crowded ? 104 : 108, crowded ? 1.1 : 1.55, 2),
    ),
  );
}

/**
 * @param {string | null} card such as "10H" or "X"; `null` is a back
 * @param {{badges?: Badges}} [options]
 */
export function cardElement(card, { badges } = {}) {
  if (card === null) return h("span", { class: "card back", role: "img", "aria-label": say("face-down card") });
  const powers = (badges?.[rankOf(card)] ?? []).map((badge) => badge.power);
  const label = withCommas(cardName(card), ...powers.map(powerName));
  return h("span", { class: `card suit-${suitOf(card)}`, role: "img", "aria-label": label }, face(card, powers));
}
