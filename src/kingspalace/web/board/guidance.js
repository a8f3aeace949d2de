// What both games draw to help a player: lit moves, Junior's ghost card, and who played what.

import { colourOf } from "../faces/colours.js";
import { centred, shifted } from "./geometry.js";

/** @import { Frame } from "./board.js" */
/** @import { Box } from "./geometry.js" */
/** @import { DrawContext, Scene, Sprite } from "./scene.js" */

/** A person's choice at a table, or "none" where finding the move is the whole task. @typedef {import("../protocol.js").Aids["guidance"] | "none"} Guidance */

/** Whether the table may give away which moves there are. @param {DrawContext} context */
export const lightsMoves = ({ guidance }) => guidance === "junior" || guidance === "standard";

/** A faint copy of a card, hovering where it can go. On another card it leaves that one's index clear. @type {(scene: Scene, place: string, card: string, box: Box, onCard: boolean) => void} */
export function drawGhost(scene, place, card, box, onCard) {
  const small = shifted(centred(box, box.w * 0.72, box.h * 0.72), box.w * 0.26, box.h * 0.2);
  scene.sprites.push({
    key: `ghost/${place}`,
    place: "ghost",
    over: place,
    card,
    box: onCard ? small : box,
    marks: { ghost: true },
  });
}

/**
 * Gives the cards that others have played since this seat's last turn their players' colours.
 * @param {Sprite[]} played those on the piles, from the bottom up
 * @param {Frame} frame
 * @returns {number | undefined} who played last among them
 */
export function markRecent(played, { recent = [], seats }) {
  const unmarked = [...played].reverse();
  let latest;
  // From the top down, since two packs hold each card twice.
  for (const { seat, cards } of [...recent].reverse()) {
    for (const card of cards) {
      const at = unmarked.findIndex((sprite) => sprite.card === card);
      if (at < 0) continue;
      const [sprite] = unmarked.splice(at, 1);
      Object.assign(sprite, { colour: colourOf(seats?.[seat], seat), marks: { ...sprite.marks, recent: true } });
      latest ??= seat;
    }
  }
  return latest;
}
