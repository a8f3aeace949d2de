// The wooden edge of the table. The other players sit at it, and the player's own cards are held over it.

import { inset } from "./geometry.js";

/** @import { Box, Viewport } from "./geometry.js" */
/** @import { DrawContext, Scene } from "./scene.js" */

/** The rim's width, as `.is-rim` has it in felt.css. */
export const RIM = 14;
/** How much of the rim shows at the edges of a phone, which is narrower than the table. */
export const SLIVER = 4;

/**
 * The table's outline, from `top` to just under the tops of the cards in `hand`, and `margin` from each side.
 * @type {(context: DrawContext, top: number, hand: Box, margin: number) => Box}
 */
export function rimAbove({ viewport: { w, h, shape }, largeCards }, top, hand, margin) {
  const offScreen = (largeCards ? -2 : SLIVER) - RIM;
  if (shape === "short") return inset({ x: 0, y: 0, w, h }, offScreen);
  // A fan as wide as the screen would hide a rim that ran behind it.
  const bottom = hand.y + (w < 500 ? RIM + 4 : 44);
  return inset({ x: 0, y: top, w, h: bottom - top }, w < 500 ? offScreen : margin, 0);
}

/** @type {(scene: Scene, viewport: Viewport, box: Box) => void} */
export function drawRim(scene, { shape }, box) {
  scene.panels.push({ key: "rim", box, marks: { rim: true, oval: shape === "wide" } });
}
