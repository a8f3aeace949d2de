// Where Palace's seats, pile, table cards, buttons and hand go, on each shape of screen.

import { bands, centred, clamp, columns, inset } from "../../board/geometry.js";
import { handOnlyAreas } from "../../board/hand-only.js";
import { RIM, rimAbove } from "../../board/rim.js";
import { otherSeats, seatAround, seatOnTelevision } from "../../board/seats.js";

/** @import { Box } from "../../board/geometry.js" */
/** @import { PalaceContext } from "./palace.js" */

/** @typedef {{table: Box, actions: Box, hand: Box}} OwnBands */
/** Someone watching has a band for `news`, in place of their `own`. @typedef {{arena: Box, rim: Box, seats: Box[], centre: Box, news?: Box, own?: OwnBands}} PalaceAreas */

/** How many table cards a seat has room for before it must be widened, and by how much for each further one. */
const [USUAL_SLOTS, SLOT_WIDTH] = [3, 38];
/** The least height of a seat at which its face-up cards can be read. */
const LOWEST_SEAT = 68;

/** @type {(context: PalaceContext) => number} */
const slotsIn = ({ view }) => view.seats[0].face_down.length;

/** What a seat needs beyond the usual, for large cards and a large name. @type {(context: PalaceContext) => number} */
const extraHeight = ({ viewport, largeCards }) => (largeCards ? 4 : 0) + Math.max(0, viewport.text * 1.25 - 19);

/** Two or four others sit at a wide table's ends, which leaves its whole depth to the pile. @param {PalaceContext} context */
const sitAtEnds = (context) =>
  context.viewport.shape === "wide" && slotsIn(context) <= USUAL_SLOTS && [3, 5].includes(context.view.players);

/** @type {(arena: Box, context: PalaceContext) => {arena: Box, seats: Box[], centre: Box}} */
function seatsIn(arena, context) {
  const { view } = context;
  const count = otherSeats(view).length;
  const watching = view.seat === null;
  const roomy = arena.w > 560;
  const extra = extraHeight(context);
  const few = count <= 3;
  const row = { w: (roomy || count < 3 ? 216 : 124) + extra * 2, h: (roomy ? 80 : LOWEST_SEAT) + extra };
  if (few && arena.h > 210) row.h += 12;
  // Where a tall phone has height to spare, it goes to the portraits of seats too narrow to have them beside the cards.
  if (!roomy && count > 2 && arena.h > 400) row.h = 98 + extra;
  const side = { w: roomy ? 200 + extra * 2 : clamp(78, arena.w * 0.25, 124), h: row.h };
  if (sitAtEnds(context) && arena.w > 800) Object.assign(side, { w: side.w + 24, h: side.h + 16 });
  // A watcher has the room of a hand to spare, and revealed hands need a row of their own.
  if (watching) Object.assign(row, { w: roomy ? 270 : 170, h: clamp(66, arena.h * 0.215, 116) });
  if (view.seats[0].hand && arena.h > (few ? 210 : 400)) row.h = clamp(96, arena.h * (watching ? 0.25 : 0.38), 132);
  if (watching || view.seats[0].hand) side.h = row.h;
  if (roomy && watching) side.w = 168;
  row.w += Math.max(0, slotsIn(context) - USUAL_SLOTS) * SLOT_WIDTH;

  let inRow = roomy && watching ? Math.min(4, Math.ceil(count / 2)) : 3;
  if (!watching) {
    const downSides = 2 * Math.floor((arena.h - row.h) / (LOWEST_SEAT + extra));
    inRow = sitAtEnds(context) ? 0 : clamp(arena.w > 800 && count > 5 ? 5 : 3, count - downSides, 5);
  }
  return { arena, ...seatAround(inset(arena, roomy ? 6 : 2), count, { inRow, row, side, closed: watching }) };
}

/** @type {(context: PalaceContext) => PalaceAreas} */
export function layOut(context) {
  const { viewport, view, largeCards } = context;
  const { w, h, shape, text } = viewport;
  const all = { x: 0, y: 0, w, h };
  const slots = slotsIn(context);
  const grown = largeCards ? 1.1 : 1;

  if (context.television) return { ...seatOnTelevision(viewport, view.players), arena: all };
  if (context.handOnly) {
    const { places, rim, ...own } = handOnlyAreas(context, slots ? 0.44 : 0.28);
    const [centre, table] = bands(places, [null, slots && Math.max(66, places.h * 0.4)]);
    return { arena: centre, centre, seats: [], rim, own: { ...own, table } };
  }
  if (view.seat === null) {
    const [room, news] = bands(inset(all, 4), [null, Math.max(34, text * 2.4)]);
    const arena = centred(room, Math.min(room.w, 1000));
    return { ...seatsIn(arena, context), rim: inset(arena, w > 560 ? 60 : -RIM - 6, arena.h * 0.08), news };
  }
  if (shape === "wide") {
    const atEnds = sitAtEnds(context);
    const tableHeight = slots && h * (atEnds ? 0.18 : 0.145) * grown;
    const handHeight = h * (largeCards ? 0.25 : 0.24) + text * 0.7;
    const [room, table, actions, hand] = bands(all, [null, tableHeight, Math.max(48, text * 2.4), handHeight]);
    const arena = centred(room, Math.min(w - 8, 980));
    // Seats at the table's ends have the player's table cards between them, as well as the pile.
    const { seats, centre } = seatsIn(atEnds ? { ...arena, y: RIM, h: actions.y - RIM } : arena, context);
    const top = atEnds ? 5 : Math.min(...seats.map(({ y, h }) => y + h / 2)) - RIM;
    const rim = rimAbove(context, top, hand, arena.x + 60);
    const own = { table: centred(table, atEnds ? centre.w : 560), actions: centred(actions, 470 + text * 8), hand };
    return { arena, seats, centre: { ...centre, h: table.y - centre.y }, rim, own };
  }
  // Large words need a third line beside their buttons.
  const actionsHeight = Math.max(h < 500 ? 46 : 50, text * (w < 500 ? 3.5 : 2.4));
  const rim = rimAbove(context, 0, all, 0);
  if (shape === "short" && otherSeats(view).length > 5) {
    const [band, rest] = bands(all, [LOWEST_SEAT + 4 + extraHeight(context), null]);
    const size = { w: 124, h: band.h - 2 };
    const { seats } = seatAround(inset(band, 2), view.players - 1, { inRow: view.players, row: size, side: size });
    const [left, right] = columns(rest, [null, Math.max(316, w * 0.5)]);
    const [centre, table] = bands(left, [null, slots && Math.max(62, left.h * 0.3) * grown, 4]);
    const [actions, hand] = bands(right, [actionsHeight, null]);
    return { arena: { ...left, y: 0, h: table.y }, seats, centre, rim, own: { table, actions, hand } };
  }
  if (shape === "short") {
    const [arena, own] = columns(all, [null, Math.max(316, w * 0.45)]);
    const [, table, actions, hand] = bands(own, [4, slots && Math.max(66, h * 0.26) * grown, actionsHeight, null]);
    return { ...seatsIn(arena, context), rim, own: { table, actions, hand } };
  }
  const [arena, table, actions, hand] = bands(all, [
    null,
    slots && Math.max(66, h * (h > 700 ? 0.14 : 0.125)) * grown,
    actionsHeight,
    clamp(128, h * 0.24, w * 0.48) + text * 0.4,
  ]);
  const own = { table, actions: centred(actions, Math.min(w - (largeCards ? 0 : 10), 480)), hand };
  const areas = seatsIn(arena, context);
  // On a phone the seats would hide a rim that ran behind them.
  const clear = w < 500 && otherSeats(view).length <= 3 && h > 680;
  return { ...areas, rim: rimAbove(context, clear ? areas.centre.y - 6 : 32, hand, 6), own };
}
