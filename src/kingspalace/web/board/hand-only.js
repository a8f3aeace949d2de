// With a big screen showing the table, a phone can keep to its own cards, large, and the places where they can go.

import { bands, columns } from "./geometry.js";

/** @import { Box } from "./geometry.js" */
/** @import { DrawContext, Scene } from "./scene.js" */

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
