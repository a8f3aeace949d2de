// The other players: where they sit, and the hand that each holds.

import { bands, cardIn, centred, columns, equal, inset, spread } from "./geometry.js";
import { RIM } from "./rim.js";
import { keyed } from "./scene.js";

/** @import { View } from "../protocol.js" */
/** @import { Box } from "./geometry.js" */
/** @import { Scene } from "./scene.js" */

export const GAP = 2;
/** The part of a small card that holds its rank and suit. */
export const CORNER_WIDTH = 0.5;

/** Everyone but the player, clockwise from their left. @type {(view: View) => number[]} */
export function otherSeats({ seat, players }) {
  const all = Array.from({ length: players }, (_, i) => ((seat ?? 0) + i) % players);
  return seat === null ? all : all.slice(1);
}

/**
 * Seats `count` players clockwise around an area, filling its top (and, if `closed`, its foot) before its sides.
 * @param {Box} area
 * @param {number} count
 * @param {{inRow: number, row: {w: number, h: number}, side: {w: number, h: number}, closed?: boolean}} sizes
 * @returns {{seats: Box[], centre: Box}}
 */
export function seatAround(area, count, { inRow, row, side, closed = false }) {
  const left = Math.ceil(Math.max(0, count - inRow * (closed ? 2 : 1)) / 2);
  const right = Math.min(left, count - left);
  const foot = closed ? Math.floor((count - left - right) / 2) : 0;
  const top = count - left - right - foot;
  const [topBand, between, footBand] = bands(area, [top ? row.h : 0, null, foot ? row.h : 0]);
  const [leftBand, centre, rightBand] = columns(between, [left ? side.w : 0, null, left ? side.w : 0]);

  const along = (/** @type {Box} */ band, /** @type {number} */ n) =>
    columns(centred(band, Math.min(band.w, n * row.w * 1.35)), equal(n)).map((box) =>
      centred(box, Math.min(box.w, row.w)),
    );
  const down = (/** @type {Box} */ band, /** @type {number} */ n) =>
    bands(band, equal(n)).map((box) => centred(box, box.w, Math.min(box.h, side.h)));
  const seats = [
    along(footBand, foot).reverse(),
    down(leftBand, left).reverse(),
    along(topBand, top),
    down(rightBand, right),
  ];
  return { seats: seats.flat().map((box) => inset(box, GAP)), centre };
}

/**
 * On a television, up to six sit at the table's ends, which leaves its whole depth to the cards.
 * @type {(viewport: {w: number, h: number}, count: number) => {seats: Box[], centre: Box, news: Box, rim: Box}}
 */
export function seatOnTelevision({ w, h }, count) {
  const table = inset({ x: 0, y: 0, w, h }, 10, 8);
  const side = { w: Math.min(290, w * 0.28), h: 144 };
  const crowded = count > 6;
  const row = { w: 300, h: 116 };
  const { seats, centre } = seatAround(table, count, { inRow: crowded ? 3 : 0, row, side, closed: true });
  const [middle, news] = bands(inset(centre, 8, crowded ? 0 : RIM + 2), [null, 36]);
  return { seats, centre: middle, news, rim: inset(table, side.w * 0.4, crowded ? row.h * 0.4 : 0) };
}

/** Another player's hand: backs, or faces once every card is shown. @type {(scene: Scene, view: View, seat: number, box: Box) => void} */
export function drawFan(scene, view, seat, box) {
  const { hand_count: count, hand } = view.seats[seat];
  const place = `hand:${seat}`;
  const size = cardIn(inset(box, 0, hand ? 0 : 1), box.w * 0.6);
  const backs = Math.min(count, 12, Math.floor((box.w - size.w) / 3));
  // Faces that would hide each other's corners are counted instead. A tap on the seat shows them all.
  const faces = 1 + Math.floor((box.w - size.w) / (size.w * CORNER_WIDTH));
  const cards = hand
    ? keyed(place, hand).slice(0, faces)
    : Array.from({ length: backs }, (_, i) => ({ key: `${place}/${i}`, card: null }));
  const boxes = spread(size, cards.length, size.w * (hand ? 1.05 : 0.36), box.w - (hand ? 0 : 6));
  const number = hand ? (count > faces ? `+${count - faces}` : undefined) : String(count);
  scene.anchors[place] = size;
  cards.forEach((card, i) => {
    const turn = hand ? 0 : (i - (backs - 1) / 2) * Math.min(4, 16 / backs);
    const tag = i === cards.length - 1 ? number : undefined;
    scene.sprites.push({ ...card, place, box: boxes[i], turn, tag });
  });
}
