// With a big screen showing the table, a phone can keep to its own cards, large, and the places where they can go.

import { CARD_RATIO } from "../cards/card.js";
import { bands, columns, middle } from "./geometry.js";

/** @import { Box } from "./geometry.js" */
/** @import { Slot } from "./hand.js" */
/** @import { DrawContext, Scene } from "./scene.js" */

/** How much of a card shows past the next, across and down. */
const [ACROSS, DOWN] = [0.5, 0.68];
/** More cards than this are laid out as at any table. */
export const MOST_LARGE = 12;

/** Just past the top of the screen, towards the big one. @type {(context: DrawContext) => Box} */
export const outOfSight = ({ viewport }) => ({ x: viewport.w / 2 - 30, y: -100, w: 60, h: 84 });

/**
 * `places` takes this `share` of an upright screen. On a sideways screen, the hand has the right half.
 * @type {(context: DrawContext, share: number) => {places: Box, actions: Box, hand: Box, rim: Box}}
 */
export function handOnlyAreas({ viewport: { w, h, shape, text } }, share) {
  const all = { x: 0, y: 0, w, h };
  const rim = { x: -w, y: -h, w: 3 * w, h: 3 * h };
  const actionsHeight = Math.max(50, text * 3.5);
  if (shape === "tall") {
    const [, places, actions, hand] = bands(all, [6, h * share, actionsHeight, null]);
    return { places, actions, hand, rim };
  }
  const [left, hand] = columns(all, [Math.max(290, w * 0.42), null]);
  const [, places, actions] = bands(left, [4, null, actionsHeight]);
  return { places, actions, hand, rim };
}

/** The cards of a seat that isn't drawn come and go by the top of the screen. @type {(scene: Scene, context: DrawContext, seat: number) => void} */
export function anchorOutOfSight(scene, context, seat) {
  const box = outOfSight(context);
  for (const zone of ["hand", "face_up", "face_down"]) scene.anchors[`${zone}:${seat}`] = box;
  scene.anchors[`seat:${seat}`] = { ...box, y: 0, h: 44 };
}

/** Lays out a hand in however many rows make its cards largest. @type {(count: number, area: Box) => Slot[]} */
export function largeSlots(count, area) {
  const [span, depth] = [area.w - 16, area.h - 10];
  const widthIn = (/** @type {number} */ rows) =>
    Math.min(
      span / (1 + (Math.ceil(count / rows) - 1) * ACROSS),
      depth / CARD_RATIO / (1 + (rows - 1) * DOWN),
      span / 2.05,
    );
  const rows = [1, 2, 3, 4].reduce((best, rows) => (widthIn(rows) > widthIn(best) * 1.1 ? rows : best));
  const [w, across] = [widthIn(rows), Math.ceil(count / rows)];
  const h = w * CARD_RATIO;
  const stepX = Math.min(w + 6, (span - w) / Math.max(1, across - 1));
  const stepY = Math.min(h + 6, (depth - h) / Math.max(1, rows - 1));
  const top = area.y + (depth - h - (rows - 1) * stepY) / 2;
  return Array.from({ length: count }, (_, i) => {
    const [row, column] = [Math.floor(i / across), i % across];
    const inRow = Math.min(across, count - row * across);
    const box = { x: middle(area).x + (column - (inRow - 1) / 2) * stepX - w / 2, y: top + row * stepY, w, h };
    const hit = {
      ...box,
      w: column === inRow - 1 ? w : Math.min(w, stepX),
      h: row === rows - 1 ? h : Math.min(h, stepY),
    };
    return { box, hit, turn: 0 };
  });
}
