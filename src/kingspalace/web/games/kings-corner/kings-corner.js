// King's Corner: puts the table together, and follows its cards from event to event.

import { inset, shifted } from "../../board/geometry.js";
import { drawGhost, markRecent } from "../../board/guidance.js";
import { drawTray, handPlaces, handSlots, lift } from "../../board/hand.js";
import { anchorOutOfSight } from "../../board/hand-only.js";
import { drawPlaque } from "../../board/plaque.js";
import { drawRim } from "../../board/rim.js";
import { drawStock, emptyScene, nameStock } from "../../board/scene.js";
import { drawFan, otherSeats } from "../../board/seats.js";
import { cardName, sorted } from "../../cards/names.js";
import { say, sayAs, sayCount, withCommas } from "../../words.js";
import { fanOut, layOut, pileCard } from "./areas.js";
import { isCorner, Moves, sourceOf } from "./moves.js";
import { drawPrompt } from "./prompts.js";

/** @import { KingsCornerView } from "../../protocol.js" */
/** @import { Box } from "../../board/geometry.js" */
/** @import { GameRenderer, Scene } from "../../board/scene.js" */
/** @typedef {import("../../board/scene.js").DrawContext<KingsCornerView>} KingsCornerContext */

const PILES = ["NW", "N", "NE", "W", "E", "SW", "S", "SE"];

/** @returns {Record<string, string>} */
const pileTitles = () => ({
  NW: say("Top left corner"),
  N: say("Top pile"),
  NE: say("Top right corner"),
  W: say("Left pile"),
  E: say("Right pile"),
  SW: say("Bottom left corner"),
  S: say("Bottom pile"),
  SE: say("Bottom right corner"),
});

/** The moves to point out: a hint, or those that were missed. @param {Moves} moves */
const pointedOut = ({ context: { hint }, missed }) => (hint ? [hint] : missed);

/** @returns {GameRenderer<KingsCornerView>} */
export function kingsCornerRenderer() {
  const arrange = handPlaces();
  /** @type {import("./moves.js").Memory} */
  const memory = {};

  return {
    draw(context) {
      const { view } = context;
      const hand = sorted(view.hand, { acesLow: true });
      const places = arrange(hand, context);
      const moves = new Moves(context, memory);

      const scene = emptyScene(context.viewport.text);
      const areas = layOut(context);
      drawRim(scene, context.viewport, areas.rim);
      if (areas.hand) drawHand(scene, moves, places, areas.hand);
      const handSprites = scene.sprites.splice(0);
      for (const [name, title] of Object.entries(pileTitles())) drawPile(scene, moves, name, title, areas.cells[name]);
      drawPrompt(scene, moves, areas.actions);
      drawStock(scene, context, pileCard(areas.cells.stock, context));
      nameStock(scene, context, areas.cells.stock);
      otherSeats(view).forEach((seat, i) => {
        drawOpponent(scene, context, seat, areas.seats[i]);
      });
      scene.sprites.push(...handSprites);

      const [pointed, ...others] = pointedOut(moves);
      // Once the turn is over, an arrow would cross the words that say what was missed.
      const isClear = pointed && !others.length && (moves.myTurn || context.hint);
      const from = isClear && scene.spots.find((spot) => spot.key === sourceOf(pointed));
      if (from && pointed.target) scene.arrow = [from.box, areas.cells[pointed.target]];
      return scene;
    },

    clear(view) {
      for (const name of PILES) view.piles[name] = [];
    },

    advance(view, { kind, seat, source = "", target = "", cards = [] }, last) {
      if (PILES.includes(source)) view.piles[source] = [];
      if (PILES.includes(target)) view.piles[target].push(...cards);
      if (kind === "played" || kind === "moved") view.moved = true;
      if (kind === "ended_turn" || kind === "passed") view.moved = false;
      if (kind === "drew" && seat === last.to_move) view.to_move = seat;
    },
  };
}

/** @type {(scene: Scene, context: KingsCornerContext, seat: number, box: Box) => void} */
function drawOpponent(scene, context, seat, box) {
  const { view } = context;
  if (context.handOnly) return anchorOutOfSight(scene, context, seat);
  const needs = view.seats[seat].hand ? Infinity : Math.max(60, box.w * 0.5);
  const body = drawPlaque(scene, context, seat, box, { active: view.to_move === seat, needs });
  drawFan(scene, view, seat, body);
}

/** @type {(scene: Scene, moves: Moves, places: (string | null)[], band: Box) => void} */
function drawHand(scene, moves, places, band) {
  const { context, chosen } = moves;
  const { view } = context;
  const place = `hand:${view.seat}`;
  const slots = handSlots(places.length, band, context);
  drawTray(scene, context, band, moves.myTurn);
  places.forEach((card, i) => {
    if (!card) return;
    const picked = chosen === card;
    const ready = moves.isReady(card);
    const fresh = context.fresh.includes(card);
    const hint = pointedOut(moves).some((offer) => sourceOf(offer) === card);
    const marks = { picked, ready, fresh, hint, dim: moves.lit.length && !ready && !picked };
    const box = shifted(slots[i].box, 0, -lift(slots[i], { ready, picked: context.picked.includes(card) }));
    scene.sprites.push({ key: `${place}/${card}`, place, card, box, turn: slots[i].turn, marks });
    scene.spots.push({
      key: card,
      box: slots[i].hit,
      label: withCommas(
        cardName(card),
        ready && sayAs("a card", "playable"),
        fresh && sayAs("a card", "new"),
        hint && sayAs("a card", "hint"),
      ),
      marks: { home: true, ready },
      pressed: picked,
      cards: [`${place}/${card}`],
      drags: [`${place}/${card}`],
      onTap: () => moves.tap(card),
    });
  });
}

/** @type {(scene: Scene, moves: Moves, name: string, title: string, cell: Box) => void} */
function drawPile(scene, moves, name, title, cell) {
  const { context, chosen } = moves;
  const { view, frame } = context;
  const cards = view.piles[name];
  const picked = chosen === name;
  const wanted = moves.isWanted(name);
  const ready = !chosen && moves.isReady(name);
  const hint = pointedOut(moves).some(({ source }) => source === name);
  const aimedAt = pointedOut(moves).some(({ target }) => target === name);

  const size = pileCard(cell, context);
  const boxes = fanOut(cell, cards.length, context);
  const keys = cards.map((card) => `${name}/${card}`);
  cards.forEach((card, i) => {
    const end = i === 0 || i === cards.length - 1;
    const marks = { picked: picked && end, ready: ready && end, hint: hint && end, buried: !end };
    scene.sprites.push({
      key: keys[i],
      place: name,
      card,
      box: shifted(boxes[i], 0, context.picked.includes(name) ? -4 : 0),
      marks,
    });
  });
  const player = markRecent(scene.sprites.slice(scene.sprites.length - cards.length), frame);
  const ghost = moves.ghostOn(name);
  if (ghost) {
    const [card] = ghost.cards ?? view.piles[ghost.source ?? ""];
    drawGhost(scene, name, card, boxes.at(-1) ?? size, cards.length > 0);
  }
  scene.anchors[name] = size;
  scene.panels.push({ key: name, box: cell, marks: { cell: true, wanted, hint: aimedAt } });
  if (!cards.length)
    scene.panels.push({ key: `${name}-outline`, box: size, marks: { outline: true, crown: isCorner(name) } });

  if (!picked) scene.drops.push({ key: name, box: inset(cell, -2), onDrop: () => moves.place(name) });
  const label = withCommas(
    describePile(title, cards),
    player !== undefined && sayAs("a pile", "just played by {name}", { name: frame.names[player] }),
  );
  if (view.seat === null) {
    scene.panels.push({ key: `${name}-name`, box: cell, marks: {}, label });
    return;
  }
  scene.spots.push({
    key: name,
    box: cell,
    label: withCommas(
      label,
      wanted && sayAs("a pile", "goes here"),
      ready && sayAs("a pile", "can move"),
      (hint || aimedAt) && sayAs("a pile", "hint"),
    ),
    marks: { wanted, felt: !moves.myTurn },
    pressed: picked,
    cards: ready ? keys : [],
    drags: cards.length ? keys : undefined,
    onTap: () => moves.tapPile(name),
  });
}

/** @type {(pile: string, cards: string[]) => string} */
function describePile(pile, cards) {
  if (!cards.length) return say("{pile}: empty", { pile });
  const [bottom, top] = [cards[0], cards[cards.length - 1]].map(cardName);
  if (cards.length === 1) return say("{pile}: {card}", { pile, card: top });
  return sayCount(
    "{pile}: {top} on top, {bottom} at the bottom, {count} card",
    "{pile}: {top} on top, {bottom} at the bottom, {count} cards",
    { pile, top, bottom, count: cards.length },
  );
}
