// Before play: a tapped card goes onto one of the face-down cards, and comes back if tapped again.

import { inset } from "../../board/geometry.js";
import { handSlots } from "../../board/hand.js";
import { drawActions, explainPowers, keyed } from "../../board/scene.js";
import { cardName, sorted } from "../../cards/names.js";
import { say, sayAs, sayCount, withCommas } from "../../words.js";
import { drawTableCards } from "./table-cards.js";

/** @import { Box } from "../../board/geometry.js" */
/** @import { Arrange } from "../../board/hand.js" */
/** @import { Scene } from "../../board/scene.js" */
/** @import { OwnBands } from "./areas.js" */
/** @import { PalaceContext } from "./palace.js" */

/**
 * @type {(scene: Scene, context: PalaceContext, seat: number, bands: OwnBands, arena: Box,
 *   arrange: Arrange) => void}
 */
export function drawChoosing(scene, context, seat, bands, arena, arrange) {
  const { view, dragged, pick, send } = context;
  const place = `hand:${seat}`;
  const hand = keyed(place, sorted(view.hand));
  const table = drawTableCards(scene, view, seat, [], inset(bands.table, 9, 0));
  // One entry for each slot, with "" where it is empty.
  const laid = table.map((_, i) => (hand.some(({ key }) => key === context.picked[i]) ? context.picked[i] : ""));
  const chosen = hand.filter(({ key }) => laid.includes(key));
  const held = hand.map(({ key }) => key).filter((key) => !laid.includes(key));
  const places = arrange(held, context);
  const slots = handSlots(places.length, bands.hand, context);
  const full = chosen.length === table.length;
  const hinted = keyed(place, context.hint?.cards ?? []).map(({ key }) => key);

  const takeBack = (/** @type {string} */ key) => laid.map((other) => (other === key ? "" : other));
  /** With no slot free, the card takes the last one's place. @type {(key: string, slot?: number) => void} */
  const lay = (key, slot = full ? table.length - 1 : laid.indexOf("")) =>
    pick(takeBack(key).map((other, i) => (i === slot ? key : other)));

  hand.forEach(({ key, card }) => {
    const i = places.indexOf(key);
    const slot = table[laid.indexOf(key)];
    const hint = hinted.includes(key);
    const { box, turn } = slot ? { box: slot.box, turn: 0 } : slots[i];
    scene.sprites.push({ key, place, card, box, turn, marks: { ready: !slot && !full, picked: slot, hint } });
    scene.spots.push({
      key,
      box: slot?.box ?? slots[i].hit,
      label: withCommas(cardName(card), hint && sayAs("a card", "hint")),
      tip: explainPowers(context, card),
      marks: { home: true },
      pressed: Boolean(slot),
      cards: [key],
      drags: [key],
      onTap: () => (slot ? pick(takeBack(key)) : lay(key)),
    });
  });

  scene.panels.push({
    key: "table",
    box: around(table.map(({ box }) => box)),
    marks: { cell: true, wanted: !full },
  });
  if (dragged) {
    const { key } = dragged;
    scene.drops.push(
      ...table.map(({ box }, i) => ({ key: "table", box, onDrop: () => lay(key, i) })),
      { key: "tray", box: bands.hand, onDrop: () => pick(takeBack(key)) },
      ...[bands.table, arena].map((box) => ({ key: "table", box, onDrop: () => laid.includes(key) || lay(key) })),
    );
  }

  const left = table.length - chosen.length;
  const prompt = full
    ? say("Happy with these?")
    : left === table.length
      ? sayCount("Pick a strong card to lay face up for later", "Pick {count} strong cards to lay face up for later", {
          count: left,
        })
      : sayCount("Pick {count} more", "Pick {count} more", { count: left });
  const confirm = () => send(`choose ${chosen.map(({ card }) => card).join(" ")}`, ["choose"]);
  const marks = { primary: full, wanted: full };
  const button = { key: "choose", text: say("Lay face up"), marks, onTap: full ? confirm : undefined };
  // Large words need the button's room for as long as it can do nothing.
  drawActions(scene, bands.actions, { prompt }, full || !context.easyToSee ? [button] : []);
}

/** @type {(boxes: Box[]) => Box} */
function around(boxes) {
  const [first, last] = [boxes[0], boxes[boxes.length - 1]];
  const above = first.h * 0.09 + 3;
  return { x: first.x - 6, y: first.y - above, w: last.x + last.w - first.x + 12, h: first.h + above + 3 };
}
