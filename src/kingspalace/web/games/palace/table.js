// Palace: puts the table together, and follows its cards from event to event.

import { without } from "../../board/bookkeeping.js";
import { drawTray, keepPlaces } from "../../board/hand.js";
import { emptyScene, nameStock } from "../../board/scene.js";
import { otherSeats } from "../../board/seats.js";
import { cardCount } from "../../cards/names.js";
import { drawPalaceActions } from "./actions.js";
import { describePile, drawCentre } from "./centre.js";
import { drawChoosing } from "./choosing.js";
import { layOut } from "./layout.js";
import { drawOwnCards } from "./own-cards.js";
import { drawOpponent } from "./seats.js";

/** @import { Box } from "../../board/geometry.js" */
/** @import { GameTable, Moment, Scene } from "../../board/scene.js" */
/** @import { Layout, OwnBands } from "./layout.js" */
/** @import { Moves } from "./moves.js" */
/** @import { Row } from "./seats.js" */

/** @returns {GameTable} */
export function palaceTable() {
  /** A view lists face-up cards in no set slots, so the table remembers where each lies. @type {Row[]} */
  let rows = [];

  return {
    draw(moment) {
      const { view } = moment;
      const { seat } = view;
      const layout = layOut(moment);
      const scene = emptyScene();
      if (layout.inlay) scene.panels.push({ key: "inlay", box: layout.inlay, marks: { inlay: true, round: true } });
      rows = view.seats.map(({ face_up: faceUp }, i) => keepPlaces(rows[i] ?? [], faceUp));

      const moves =
        seat === null || !layout.own
          ? undefined
          : drawPlayer(scene, moment, seat, rows[seat], layout.own, layout.arena);
      const ownSprites = scene.sprites.splice(0);
      drawMiddle(scene, moment, layout, moves);
      otherSeats(view).forEach((other, i) => {
        drawOpponent(scene, moment, other, rows[other], layout.seats[i]);
      });
      scene.sprites.push(...ownSprites);
      scene.panels.push({
        key: "news",
        box: layout.news,
        marks: { words: true, alone: true },
        parts: { news: moment.news },
      });
      return scene;
    },

    clear(view) {
      Object.assign(view, {
        phase: "setup",
        pile: [],
        burned: [],
        out: [],
        to_beat: null,
        requirement: "",
        next: null,
        zone: "hand",
      });
      for (const seat of view.seats)
        Object.assign(seat, { known: [], face_up: [], face_down: [false, false, false], choosing: false });
    },

    advance(view, { kind, seat, source, target, slot = 0, cards = [] }, last) {
      const holder = view.seats[seat ?? 0];
      if (source === "pile") view.pile = [];
      if (source === "face_up") holder.face_up = without(holder.face_up, cards);
      if (source === "face_down") holder.face_down[slot - 1] = false;
      if (target === "pile" || target === "burned") view[target].push(...cards);
      if (target === "face_up") Object.assign(holder, { face_up: [...holder.face_up, ...cards], choosing: false });
      if (target === "face_down") holder.face_down.fill(true);
      if (kind === "began") view.phase = "play";
      if (kind === "went_out") view.out.push(seat);
      // Only the engine knows what a pile demands, and it has said so for the last one alone.
      if (view.pile.length === last.pile.length)
        Object.assign(view, { to_beat: last.to_beat, requirement: last.requirement });
    },
  };
}

/** @type {(scene: Scene, moment: Moment, seat: number, row: Row, own: OwnBands, arena: Box) => Moves | undefined} */
function drawPlayer(scene, moment, seat, row, own, arena) {
  // Choosing goes on while the others' choices are being shown.
  if (moment.view.seats[seat].choosing) {
    drawTray(scene, moment, own.hand, true);
    drawChoosing(scene, moment, seat, own, arena);
    return undefined;
  }
  const moves = drawOwnCards(scene, moment, seat, row, own);
  drawTray(scene, moment, own.hand, moves.myTurn);
  drawPalaceActions(scene, moves, own.actions);
  if (moves.myTurn && !moves.picked.length && !moves.pickingUp)
    scene.prompt = `${moment.view.requirement}. ${scene.prompt}`;
  return moves;
}

/** The pile and the stock, with all that can be done to them. @type {(scene: Scene, moment: Moment, layout: Layout, moves?: Moves) => void} */
function drawMiddle(scene, moment, { centre, arena, own }, moves) {
  const { view, dragged, hint } = moment;
  const carried = moves?.held.filter(({ key }) => dragged?.drags?.includes(key)) ?? [];
  const [chosen] = [...carried, ...(moves?.picked ?? [])];
  const blind = dragged && !carried.length && dragged.key !== "pile";
  const boxes = drawCentre(scene, moment, centre, Boolean(blind || (chosen && moves?.isReady(chosen.card))));
  if (!moves || !own) {
    scene.panels.push({ key: "pile-name", box: boxes.pile, marks: {}, label: describePile(view) });
    nameStock(scene, moment, boxes.stock);
    return;
  }

  const spritesOf = (/** @type {string} */ place) => scene.sprites.filter((sprite) => sprite.place === place);
  const pile = spritesOf("pile").map(({ key }) => key);
  scene.spots.push({
    key: "pile",
    box: boxes.pile,
    label: describePile(view),
    drags: moves.myTurn && pile.length ? pile : undefined,
    onTap: () => (moves.picked.length ? moves.play(moves.picked) : moves.pickUp("pile")),
  });
  if (moves.offered("try")) {
    const [top] = spritesOf("stock").slice(-1);
    top.marks = { ready: true, hint: hint?.kind === "try" };
    const label = `Stock, ${cardCount(view.stock)}: try its top card`;
    scene.spots.push({
      key: "stock",
      box: boxes.stock,
      label,
      cards: [top.key],
      drags: [top.key],
      onTap: () => moves.attempt("try", "stock"),
    });
  } else {
    nameStock(scene, moment, boxes.stock);
  }

  if (dragged?.key === "pile") {
    for (const box of Object.values(own)) scene.drops.push({ key: "tray", box, onDrop: () => moves.pickUp("pile") });
  } else if (dragged) {
    // The stock lies within the arena, so its card must reach the pile itself.
    const box = dragged.key === "stock" ? boxes.pile : arena;
    scene.drops.push({ key: "pile", box, onDrop: () => (carried.length ? moves.play(carried) : dragged.onTap?.()) });
  }
  const hinted = scene.sprites.find((sprite) => sprite.marks?.hint);
  if (hint?.kind === "pickup") scene.arrow = [boxes.pile, own.hand];
  else if (hinted) scene.arrow = [hinted.box, boxes.pile];
}
