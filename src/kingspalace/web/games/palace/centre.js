// The middle of a Palace table: the stock, the pile and what must be beaten, and the burned cards.

import { bands, cardIn, centred, columns, inset, shifted, spread } from "../../board/geometry.js";
import { INDEX } from "../../board/hand.js";
import { drawStock } from "../../board/scene.js";
import { cardName, cardNames, rankLetter, rankName, rankOf } from "../../cards/names.js";
import { paragraph, say, sayCount } from "../../words.js";

/** @import { PalaceView } from "../../protocol.js" */
/** @import { Box } from "../../board/geometry.js" */
/** @import { Scene } from "../../board/scene.js" */
/** @import { PalaceContext } from "./palace.js" */

/** How many cards of the pile are drawn beneath those that matter. */
const DEPTH = 5;

/**
 * The positions in the pile that must be seen: the card to beat, and the run on top, which may come to burn it.
 * @type {(view: PalaceView) => {beat: number, covered: boolean, fanned: number[]}}
 */
function whatMatters({ pile, to_beat: toBeat }) {
  let run = pile.length;
  while (run > 0 && pile.length - run < 4 && rankOf(pile[run - 1]) === rankOf(pile[pile.length - 1])) run--;
  const top = Array.from({ length: pile.length - run }, (_, i) => run + i);
  const beat = toBeat === null ? -1 : pile.lastIndexOf(toBeat);
  const covered = beat >= 0 && beat < run;
  return { beat, covered, fanned: covered ? [beat, ...top.slice(-4)] : top };
}

/** "J or higher" as it is said: "jack or higher". @param {PalaceView} view */
export const requirementAloud = ({ requirement, to_beat: card }) =>
  requirement.replace(/\p{L}+/gu, (word) => (card && word === rankLetter(rankOf(card)) ? rankName(card) : word));

/** @type {(view: PalaceView) => string} */
export function describePile(view) {
  const { pile } = view;
  const requirement = requirementAloud(view);
  if (!pile.length) return paragraph(say("Pile: empty."), requirement);
  const { beat, covered, fanned } = whatMatters(view);
  const top = cardNames(fanned.slice(covered ? 1 : 0).map((i) => pile[i]));
  const count = pile.length;
  const cards = covered
    ? sayCount(
        "Pile, {count} card: {top} on top, over the {card}.",
        "Pile, {count} cards: {top} on top, over the {card}.",
        { count, top, card: cardName(pile[beat]) },
      )
    : sayCount("Pile, {count} card: {top} on top.", "Pile, {count} cards: {top} on top.", { count, top });
  return paragraph(cards, requirement);
}

/** @type {(area: Box, context: PalaceContext) => {stock: Box, pile: Box, burned: Box, words: Box}} */
function arrange(area, { largeCards, viewport }) {
  const leastWords = viewport.text * 1.2;
  if (area.w < 250 && area.h > Math.max(170, area.w * 0.9)) {
    const [packs, pile, words] = bands(centred(area, area.w, Math.min(area.h, 250)), [
      Math.min(66, area.h * 0.29),
      null,
      Math.max(28, leastWords),
    ]);
    const [stock, burned] = columns(centred(packs, Math.min(packs.w, 130)), [null, null]);
    return { stock, pile, burned, words };
  }
  const height = largeCards
    ? Math.min(area.h - 4, area.w * 0.68)
    : Math.min(area.h - 12, Math.max(170, area.h * 0.8), area.w * 0.62);
  const [cards, words] = bands(shifted(centred(area, Math.min(area.w - 10, height * 2.25), height), 0, 2), [
    null,
    Math.max(leastWords, height < 130 || largeCards ? 26 : 34),
  ]);
  const [stock, pile, burned] = columns(cards, [null, cards.w * 0.52, null]);
  return { stock, pile, burned, words: centred(words, area.w) };
}

/**
 * Returns the boxes in which the stock and the pile can be tapped.
 * @type {(scene: Scene, context: PalaceContext, area: Box, wanted: boolean) => {stock: Box, pile: Box}}
 */
export function drawCentre(scene, context, area, wanted) {
  const { view } = context;
  const boxes = arrange(inset(area, 3, 0), context);
  const size = cardIn(
    inset(boxes.pile, 4, context.largeCards ? 2 : 7),
    boxes.pile.w * (context.largeCards ? 0.64 : 0.58),
  );
  const small = (/** @type {Box} */ box) => cardIn(inset(box, context.largeCards ? 5 : 8, 5), size.w * 0.68);
  drawStock(scene, context, small(boxes.stock));

  const ashes = small(boxes.burned);
  const burned = view.burned.length;
  scene.anchors.burned = ashes;
  scene.panels.push({
    key: "burned",
    box: ashes,
    marks: { outline: true, flame: true },
    label: sayCount("Burned: {count} card", "Burned: {count} cards", { count: burned }),
  });
  if (burned)
    scene.sprites.push({
      key: "burned",
      place: "burned",
      card: null,
      box: ashes,
      marks: { charred: true },
      tag: String(burned),
    });

  scene.anchors.pile = size;
  scene.panels.push({ key: "pile", box: inset(boxes.pile, 0, 1), marks: { cell: true, wanted } });
  if (!view.pile.length) scene.panels.push({ key: "pile-outline", box: size, marks: { outline: true } });
  drawPile(scene, view, size, boxes.pile.w - 10);
  if (view.phase === "play" && view.requirement) {
    scene.panels.push({
      key: "requirement",
      box: boxes.words,
      marks: { requirement: true },
      parts: { text: view.requirement },
    });
  }
  return boxes;
}

/** @type {(scene: Scene, view: PalaceView, size: Box, span: number) => void} */
function drawPile(scene, view, size, span) {
  const { pile } = view;
  const { beat, covered, fanned } = whatMatters(view);
  const boxes = spread(size, fanned.length, size.w * (covered ? 0.62 : 0.44), span);
  // The card to beat keeps its index in view, however many lie on it.
  if (covered) for (const box of boxes.slice(1)) box.x = Math.max(box.x, boxes[0].x + size.w * INDEX.bold.w);
  pile.forEach((card, i) => {
    if (i < fanned[0] - DEPTH) return;
    const at = fanned.indexOf(i);
    // Each card keeps its own slant for as long as it lies there.
    const slant = ((i * 7) % 11) - 5;
    const under = boxes[i < fanned[0] ? 0 : Math.min(1, boxes.length - 1)];
    scene.sprites.push({
      key: `pile/${i}/${card}`,
      place: "pile",
      card,
      box: at < 0 ? shifted(under, i < fanned[0] ? slant / 2 : 0, 0) : boxes[at],
      turn: at < 0 && i < fanned[0] ? slant * 1.6 : slant * 0.4,
      marks: { buried: at < 0, beneath: covered && i === beat },
      tag: i === pile.length - 1 && i > 0 ? String(pile.length) : undefined,
    });
  });
}
