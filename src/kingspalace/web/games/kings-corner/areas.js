// Where King's Corner's seats, piles, buttons and hand go, on each shape of screen.

import {
  bands,
  cardIn,
  centred,
  clamp,
  columns,
  equal,
  inset,
  middle,
  SMALL_CARD,
  shifted,
  spread,
} from "../../board/geometry.js";
import { INDEX } from "../../board/hand.js";
import { handOnlyAreas, outOfSight } from "../../board/hand-only.js";
import { RIM, rimAbove, SLIVER } from "../../board/rim.js";
import { otherSeats, seatAround, seatOnTelevision } from "../../board/seats.js";

/** @import { Box } from "../../board/geometry.js" */
/** @import { KingsCornerContext } from "./kings-corner.js" */

/** @typedef {{seats: Box[], cells: Record<string, Box>, rim: Box, actions: Box, hand?: Box}} KingsCornerAreas */

const GRID = [
  ["NW", "N", "NE"],
  ["W", "stock", "E"],
  ["SW", "S", "SE"],
];

/** The eight piles in two rows, still in clockwise order, with no stock between them. */
const RING = [
  ["NW", "N", "NE", "E"],
  ["W", "SW", "S", "SE"],
];

/** @type {(grid: string[][], area: Box) => Record<string, Box>} */
function cellsOf(grid, area) {
  const rows = bands(area, equal(grid.length)).map((row) => columns(row, equal(grid[0].length)));
  return Object.fromEntries(
    grid.flatMap((names, row) => names.map((name, column) => [name, inset(rows[row][column], 1)])),
  );
}

/** @type {(area: Box) => Record<string, Box>} */
const cellsIn = (area) => cellsOf(GRID, centred(area, Math.min(area.w, area.h * 1.7), Math.min(area.h, area.w * 1.25)));

/** @type {(context: KingsCornerContext) => KingsCornerAreas} */
export function layOut(context) {
  const { viewport, view, largeCards } = context;
  const { w, h, shape, text } = viewport;
  const all = { x: 0, y: 0, w, h };
  const count = otherSeats(view).length;
  /** @param {Box} band */
  const inRow = (band) => {
    const size = { w: 190 + text * 2, h: band.h - 1 };
    return seatAround(inset(band, 2, 0), count, { inRow: count, row: size, side: size }).seats;
  };
  const revealed = Boolean(view.seats[0].hand);
  const actionsHeight = Math.max(48, text * 2.4);

  if (context.television) {
    const { centre, news, ...around } = seatOnTelevision(viewport, count);
    return { ...around, cells: cellsIn(centre), actions: news };
  }
  if (context.handOnly) {
    const { places, ...own } = handOnlyAreas(context, 0.26);
    const ring = { ...cellsOf(RING, inset(places, 2)), stock: outOfSight(context) };
    return { ...own, seats: [], cells: shape === "tall" ? ring : cellsIn(places) };
  }
  if (view.seat === null) {
    const [table, actions] = bands(inset(all, 4), [null, actionsHeight]);
    const side = { w: clamp(120, (w - h * 1.2) / 2, 210), h: 104 };
    const sizes = { inRow: shape === "tall" ? 3 : 0, row: { w: 190, h: 78 }, side, closed: true };
    const { seats, centre } = seatAround(table, count, sizes);
    const rim = shape === "tall" ? inset(table, -RIM - 6, 34) : inset(table, side.w / 2, 0);
    return { seats, cells: cellsIn(inset(centre, 5, shape === "tall" ? 5 : RIM + 4)), rim, actions };
  }
  if (shape === "short") {
    const [grid, own] = columns(all, [null, Math.max(316, w * 0.46)]);
    const seatsHeight = revealed && view.hand.length <= 28 ? 68 : 49 + text / 2;
    // Five rows of cards need every pixel.
    const top = view.hand.length > 28 ? 0 : SLIVER + 1;
    const [, seats, actions, hand] = bands(own, [top, seatsHeight, actionsHeight - 1, null]);
    return {
      seats: inRow(seats),
      cells: cellsIn(inset(grid, largeCards ? 1 : SLIVER + 2)),
      rim: rimAbove(context, 0, hand, 0),
      actions,
      hand,
    };
  }
  if (shape === "wide") {
    // The others sit at the table's ends, which leaves its whole depth to the piles.
    const [table, actions, hand] = bands(all, [null, actionsHeight, h * 0.235]);
    const side = { w: clamp(140, w * 0.19, 190), h: 100 + text / 2 };
    const around = centred(table, Math.min(w - 16, table.h * 1.7 + side.w * 2 + 30));
    const { seats, centre } = seatAround(shifted(around, 0, RIM), count, { inRow: 0, row: side, side });
    const top = largeCards ? 4 - RIM : 5;
    const [, grid] = bands({ ...centre, y: 0 }, [top + RIM + (largeCards ? 4 : 6), null]);
    const rim = rimAbove(context, top, hand, around.x + side.w * 0.3);
    return { seats, cells: cellsIn(grid), rim, actions: centred(actions, Math.min(grid.w, 400 + text * 8)), hand };
  }
  const narrow = w < 500;
  // Only more cards than a fan holds need room for rows.
  const rows = narrow && view.hand.length > 14 ? 0.33 : 0;
  const handHeight = Math.max(h * rows, Math.min(h * (largeCards ? 0.225 : 0.24), w * 0.46));
  const seatsHeight = (revealed ? 74 : clamp(56, h * 0.1, 70)) + text / 3;
  // The rim shows below the seats if the piles can spare the height, and otherwise between them.
  const rimHeight = h > 680 ? RIM - 4 : 0;
  const [, seats, , grid, actions, hand] = bands(all, [3, seatsHeight, rimHeight, null, actionsHeight, handHeight]);
  const felt = inset(grid, narrow ? (largeCards ? 0 : SLIVER) : RIM + 12, largeCards ? 1 : 4);
  const rim = rimAbove(context, narrow && rimHeight ? grid.y - RIM : middle(seats).y, hand, 6);
  return {
    seats: inRow(seats),
    cells: cellsIn(felt),
    rim,
    actions: centred(actions, Math.min(felt.w - (largeCards ? 0 : 10), 480)),
    hand,
  };
}

/** The width of a cell that its pile may cover: the rest is clear felt. @type {(cell: Box, context: KingsCornerContext) => number} */
const spanOf = (cell, { largeCards }) => cell.w - (largeCards ? 7 : Math.max(14, cell.w * 0.14));

/** @type {(size: number, context: KingsCornerContext) => number} */
const indexShare = (size, { largeCards }) => INDEX[largeCards || size < SMALL_CARD ? "bold" : "full"].w;

/** The largest card for a pile that leaves room for a second card's index beside it.
 * @type {(cell: Box, context: KingsCornerContext) => Box} */
export function pileCard(cell, context) {
  const span = spanOf(cell, context);
  const room = inset(cell, 0, context.largeCards ? 1 : Math.max(5, cell.h * 0.055));
  const beside = (/** @type {number} */ size) => cardIn(room, span / (1.04 + indexShare(size, context)));
  return beside(beside(Infinity).w);
}

/**
 * Every card shows its index if there is room; otherwise the bottom and top do, with only edges between.
 * @type {(cell: Box, count: number, context: KingsCornerContext) => Box[]}
 */
export function fanOut(cell, count, context) {
  const [size, span] = [pileCard(cell, context), spanOf(cell, context)];
  const index = size.w * indexShare(size.w, context);
  if (count < 3 || size.w + (count - 1) * index <= span) return spread(size, count, index * 1.1, span);
  const [bottom, top] = spread(size, 2, index + size.w * 0.05 * count, span);
  const edge = Math.min(size.w * 0.05, (top.x - bottom.x - index) / (count - 2));
  return [bottom, ...Array.from({ length: count - 1 }, (_, i) => shifted(top, (i + 2 - count) * edge, 0))];
}
