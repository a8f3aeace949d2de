// Effects for a game's big moments. They are drawn in the layer of flying cards, so `landAll` ends them too.

import { sayAs, sayCount } from "../words.js";
import { call, looseCard, prefersStillness, shape, showBriefly, turnOver } from "./air.js";
import { cardIn, centred, clamp, inset, middle, shifted } from "./geometry.js";

/** @import { End, Timing } from "./air.js" */
/** @import { Box } from "./geometry.js" */
/** @import { Stage } from "./stage.js" */

/** Milliseconds at normal speed for which a blind card is held up, and one that could take its player out. */
const [SUSPENSE, LAST_SUSPENSE] = [950, 1500];

/** How strong the effect for this many cards should be, from 0 to 1. @param {number} count */
export const weightOf = (count) => clamp(0, (count - 2) / 16, 1);

/** @type {(stage: Stage) => Box} */
const wholeTable = ({ root, unit }) => ({ x: 0, y: 0, w: root.clientWidth / unit, h: root.clientHeight / unit });

/** Darkens all but a pool of light around a card. @type {(stage: Stage, card: Box, duration: number) => void} */
function spotlight(stage, card, duration) {
  const veil = shape(stage, "veil", wholeTable(stage));
  const { x, y } = middle(card);
  const [across, down, radius] = [x, y, card.h * 1.25].map((length) => `${length * stage.unit}px`);
  veil.style.setProperty("--light", `circle ${radius} at ${across} ${down}`);
  showBriefly(stage, veil, { opacity: [0, 1, 1, 0], offset: [0, 0.15, 0.85, 1] }, { duration });
}

/** Where a blind card is held up: large, and clear of the index of the card to beat.
 * @type {(pile: Box, table: Box) => Box} */
function heldUpBeside(pile, table) {
  const { w, h } = cardIn(inset(table, 0, table.h * 0.2), Math.min(table.w * 0.46, 190));
  const { x, y } = middle(pile);
  const wanted =
    table.w > table.h ? { x: pile.x + pile.w * 1.18, y: y - h / 2 } : { x: x - w / 2, y: pile.y + pile.h * 0.9 };
  return { x: clamp(8, wanted.x, table.w - w - 8), y: clamp(16, wanted.y, table.h - h - 16), w, h };
}

/**
 * A face-down card grows, waits and turns, before the table shows what comes of it. Resolves to where it then is.
 * @type {(stage: Stage, from: End, card: string, how: {pace: number, last: boolean}) => Promise<Box>}
 */
export async function holdUp(stage, from, card, { pace, last }) {
  const box = heldUpBeside(stage.scene.anchors.pile, wholeTable(stage));
  const duration = (last ? LAST_SUSPENSE : SUSPENSE) * pace;
  const { element, faces, pose } = looseCard(stage, [null, card], box, "sprite is-grand");
  const lying = stage.sprites.elements.get(from.key ?? "");
  element.style.transform = pose({ box });
  spotlight(stage, box, duration * 1.15);
  turnOver(faces, 0.6, 0.76, { duration });
  const trembling = [0, -2, 2, -3, 0, 0].map((turn) => pose({ box, turn }));
  const frames = {
    transform: [pose(from), ...trembling],
    offset: [0, 0.25, 0.34, 0.43, 0.52, 0.6, 1],
    easing: "ease-out",
  };
  lying?.style.setProperty("visibility", "hidden");
  await showBriefly(stage, element, frames, { duration });
  lying?.style.removeProperty("visibility");
  return box;
}

/** A fire as big as the pile that feeds it. @type {(stage: Stage, pile: Box, count: number, duration: number) => void} */
export function burn(stage, pile, count, duration) {
  const weight = weightOf(count);
  /** @type {(kind: string, at: Box, transform: string[], delay?: number) => void} */
  const kindle = (kind, at, transform, delay = 0) =>
    showBriefly(stage, shape(stage, `fire is-${kind}`, at), { opacity: [0, 1, 0], transform }, { duration, delay });
  const leap = ["translateY(30%) scale(0.3)", "scale(1)", "translateY(-30%) scale(0.9, 1.2)"];
  const reach = 0.5 + 1.5 * weight;
  kindle("glow", inset(pile, -pile.w * reach, -pile.h * reach * 0.7), ["scale(0.4)", "scale(1)", "scale(1.1)"]);

  const tongues = 1 + Math.round(3 * weight);
  for (let i = -tongues; i <= tongues; i++) {
    const size = (0.75 + 1.25 * weight) * (1 - (0.55 * Math.abs(i)) / tongues);
    const tongue = centred(pile, pile.w * size, pile.h * size);
    kindle("tongue", shifted(tongue, i * pile.w * 0.33, (pile.h - tongue.h) / 2), leap, duration * 0.06 * Math.abs(i));
  }
  // A spark for each card, scattered by the golden angle so that no two fly together.
  for (let i = 0; i < Math.min(count, 24) && !prefersStillness(); i++) {
    const [across, up] = [Math.sin(i * 2.4) * pile.w, (0.6 + (i % 5) / 8) * pile.h].map(
      (far) => far * reach * stage.unit,
    );
    kindle("spark", centred(pile, 7, 7), ["none", `translate(${across}px, ${-up}px)`], (duration * (i % 4)) / 12);
  }
  if (count < 5) return;
  const words = sayCount("{count} card burned!", "{count} cards burned!", { count });
  call(stage, shifted(pile, 0, pile.h * 0.62), words, { duration: duration * 1.5 }, "word", 1 + weight * 0.4);
}

/** The count lands on whoever takes the pile, and a big one shakes the table. @type {(stage: Stage, seat: Box, count: number, timing: Required<Omit<Timing, "easing">>) => void} */
export function pickUp(stage, seat, count, { duration, delay }) {
  const weight = weightOf(count);
  if (count > 2) call(stage, seat, `+${count}`, { duration, delay }, "count", 1 + weight * 1.4);
  if (weight < 0.35 || prefersStillness()) return;
  const translate = [0, 1, -0.8, 0.5, -0.25, 0].map((sway) => `0 ${sway * weight * 6 * stage.unit}px`);
  for (const { root } of [stage.panels, stage.sprites]) root.animate({ translate }, { duration: duration / 3, delay });
}

/** @type {(stage: Stage, seat: Box, pace: number) => void} */
export function lastCard(stage, seat, pace) {
  // The words stay clear of the seat's portrait and its last card.
  const low = seat.y > wholeTable(stage).h * 0.6;
  const beside = { ...seat, y: low ? seat.y - 18 : seat.y + seat.h + 12, h: 0 };
  call(stage, beside, sayAs("called when a player has one left", "Last card!"), { duration: 1700 * pace }, "loud", 1.3);
}

/** The cards that took a player out shine where they fell. @type {(stage: Stage, played: End[], duration: number) => void} */
export function winningMove(stage, played, duration) {
  const top = played[played.length - 1].box;
  const offset = [0, 0.18, 0.9, 1];
  spotlight(stage, top, duration);
  const rays = shape(stage, "sunburst", centred(top, top.h * 2.6, top.h * 2.6));
  const turning = ["scale(0.3)", "rotate(5deg)", "rotate(26deg)", "rotate(30deg)"];
  showBriefly(stage, rays, { opacity: [0, 1, 1, 0], transform: turning, offset }, { duration });
  for (const end of played.slice(-4)) {
    const box = centred(end.box, end.box.w * 1.2, end.box.h * 1.2);
    const { element, pose } = looseCard(stage, [end.card], box, "sprite is-grand is-winning");
    element.style.transform = pose(end);
    const transform = [pose(end), pose({ box, turn: -4 }), pose({ box, turn: -4 }), pose(end)];
    showBriefly(stage, element, { opacity: [0, 1, 1, 0], transform, offset }, { duration });
  }
}
