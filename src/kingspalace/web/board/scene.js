// What a game hands to the board: a description of everything on the table, made afresh for each drawing.

import { cardNames, rankOf } from "../cards/names.js";
import { say, sayAs, sayCount } from "../words.js";
import { textWidth } from "./fit-words.js";
import { centred, columns, inset, shifted } from "./geometry.js";

/** @import { Frame } from "./board.js" */
/** @import { GameEvent, Offer, View } from "../protocol.js" */
/** @import { Box, Viewport } from "./geometry.js" */

/**
 * One card as it is seen; later ones lie on top. One whose key lasts slides to its new box.
 * `place` is a pile's name, or a seat's zone such as "hand:2". A ghost has the name of the pile that it is `over`.
 * @typedef {{key: string, place: string, card: string | null, box: Box, turn?: number, marks?: Marks,
 *   tag?: string, colour?: string, over?: string}} Sprite
 */

/** Each truthy mark becomes a class: `ready` is `.is-ready`. @typedef {Record<string, unknown>} Marks */

/**
 * Something to read, a marking on the felt, or a portrait. Each of `parts` is a mark and its text.
 * @typedef {{key: string, box: Box, marks: Marks, parts?: Record<string, string | false | undefined>,
 *   label?: string, colour?: string, sitter?: Sitter}} Panel
 */

/** @typedef {import("../faces/colours.js").Likeness & {mood?: import("../faces/portrait.js").Mood}} Sitter */

/**
 * A button, clear unless it has `text`. Spots never overlap, and their order is the Tab order.
 * A tap on one of its `cards`, or on a sprite whose place is its key, is a tap on it. `drags` are those that follow a finger.
 * Marked `wanted`, it is where the keyboard goes once a card is picked; `home`, where it returns after a move.
 * Marked `felt`, it has nothing to do for now, and a tap on it is one on the felt.
 * @typedef {{key: string, box: Box, label?: string, tip?: string, text?: string, marks?: Marks, pressed?: boolean,
 *   cards?: string[], drags?: string[], onTap?: () => void}} Spot
 */

/** Where the dragged cards may be let go. The panel with its key lights up. @typedef {{key: string, box: Box, onDrop: () => void}} Drop */

/**
 * `anchors` says where each place is, for cards that fly to or from one that doesn't show them.
 * `arrow` points out a hint, and `prompt` is read out by screen readers whenever it changes.
 * `spoken` may be said aloud to the whole room, so it must tell of no hidden card.
 * @typedef {{sprites: Sprite[], panels: Panel[], spots: Spot[], drops: Drop[], anchors: Record<string, Box>,
 *   leastText: number, arrow?: [Box, Box], prompt?: string, spoken?: string}} Scene
 */

/** @typedef {{title: string, rows: [label: string, cards: (string | null)[]][]}} Closeup */

/**
 * What there is to draw, and what the player's taps can do about it.
 * @template {View} [GameView=View]
 * @typedef {object} DrawContext
 * @property {GameView} view
 * @property {Offer[]} offers those of the latest frame, once it is the one being shown
 * @property {boolean} settled whether every event so far has been shown
 * @property {Frame} frame
 * @property {Viewport} viewport
 * @property {boolean} largeCards
 * @property {boolean} easyToSee
 * @property {boolean} television whether it is read from across the room
 * @property {boolean} handOnly whether the other seats are left to a big screen
 * @property {Record<number, Sitter["mood"]>} moods by seat
 * @property {import("./guidance.js").Guidance} guidance
 * @property {string} news the last event's sentence
 * @property {string[]} fresh cards that have just joined the hand
 * @property {Offer | null} hint
 * @property {string[]} picked keys, as last given to `pick`
 * @property {Spot | null} dragged
 * @property {boolean} fingerNear whether the hand is being touched or pointed at, or just was, so that it must lie still
 * @property {(keys: string[]) => void} pick
 * @property {(notation: string, keys: string[]) => void} send `keys` name the sprites or spot that the move is about
 * @property {(closeup: Closeup) => void} inspect
 */

/**
 * A game's part of the page. `clear` takes the cards off a copy of a view, ready for the deal; `advance` moves an
 * event's cards in a copy of a view. `cardsHeld` is for a game in which a seat has more than its hand.
 * @template {View} [GameView=View]
 * @typedef {{draw(context: DrawContext<GameView>): Scene, clear(view: GameView): void,
 *   advance(view: GameView, event: GameEvent, last: GameView): void,
 *   cardsHeld?(view: GameView, seat: number): number}} GameRenderer
 */

/** The size of a button's words, as in board.css. */
const BUTTON_TEXT = 15.2;

/** @param {number} [leastText] the viewport's `text` @returns {Scene} */
export const emptyScene = (leastText = 0) => ({
  sprites: [],
  panels: [],
  spots: [],
  drops: [],
  anchors: {},
  leastText,
});

/**
 * Gives each card a key that tells it from its twins out of another pack.
 * @type {(place: string, cards: string[]) => {key: string, card: string}[]}
 */
export const keyed = (place, cards) =>
  cards.map((card, i) => ({ card, key: `${place}/${card}/${cards.slice(0, i).filter((c) => c === card).length}` }));

/** What a card's badges mean. @type {(context: DrawContext, card: string) => string | undefined} */
export const explainPowers = ({ frame }, card) =>
  frame.badges?.[rankOf(card)]?.map(({ sentence }) => sentence).join(" ");

/** The stock: thicker while it holds more, with its count. @type {(scene: Scene, context: DrawContext, box: Box) => void} */
export function drawStock(scene, { view }, box) {
  const layers = Math.min(4, Math.ceil(view.stock / 6));
  scene.anchors.stock = box;
  scene.panels.push({ key: "stock-outline", box, marks: { outline: true } });
  for (let i = 0; i < layers; i++) {
    const top = i === layers - 1;

    const tag = top ? String(view.stock) : undefined;
    scene.sprites.push({ key: `stock/${i}`, place: "stock", card: null, box: shifted(box, -i, -1.3 * i), tag });
  }
}

/** Names the stock; once every card is shown, a tap lists it. @type {(scene: Scene, context: DrawContext, box: Box) => void} */
export function nameStock(scene, { view, inspect }, box) {
  const { stock: count, stock_cards: cards } = view;
  if (!cards?.length) {
    const label = sayCount("Stock, {count} card", "Stock, {count} cards", { count });
    scene.panels.push({ key: "stock", box, marks: {}, label });
    return;
  }
  const onTap = () => inspect({ title: say("Stock"), rows: [[say("Top first"), cards]] });
  const label = sayCount("Stock, {count} card: {cards}", "Stock, {count} cards: {cards}", {
    count,
    cards: cardNames(cards),
  });
  scene.spots.push({ key: "stock", box, label, onTap });
}

/** On one line, and on two. @type {(text: string, leastText: number) => [number, number]} */
function buttonWidths(text, leastText) {
  const width = (/** @type {string[]} */ words) => textWidth(words.join(" "), Math.max(BUTTON_TEXT, leastText));
  const words = text.split(" ");
  const broken = words.map((_, i) => Math.max(width(words.slice(0, i)), width(words.slice(i))));
  return [width(words), Math.min(...broken)];
}

/** Undo, if the last move can be taken back. @type {(context: DrawContext) => Omit<Spot, "box">[]} */
export const undoButton = ({ frame: { takeBack } }) =>
  takeBack ? [{ key: "undo", text: sayAs("a move", "Undo"), onTap: takeBack }] : [];

/**
 * Buttons at the right of a band, and words in whatever room they leave.
 * @type {(scene: Scene, box: Box, words: Panel["parts"], buttons: Omit<Spot, "box">[]) => void}
 */
export function drawActions(scene, box, words, buttons) {
  scene.prompt = words?.prompt || undefined;
  scene.anchors.actions = box;
  const { leastText } = scene;
  const band = centred(box, box.w - 10, Math.max(44, leastText * 2.3));
  // A long label takes two lines, and leaves room for the prompt.
  const longest = leastText ? leastText * 5 : buttons.length === 1 ? Math.max(94, band.w * 0.42 - 40) : Infinity;
  const wanted = buttons.map(({ text = "" }) => {
    const [oneLine, twoLines] = buttonWidths(text, leastText);
    return Math.max(52, oneLine > longest ? twoLines + 20 : oneLine + (leastText ? 20 : 36));
  });
  const squeeze = Math.min(1, band.w / wanted.reduce((sum, w) => sum + w, 0));
  const [rest, ...boxes] = columns(band, [null, ...wanted.map((w) => w * squeeze)]);
  if (rest.w > Math.max(90, leastText * 5)) {
    scene.panels.push({
      key: "words",
      box: inset(rest, 5, (rest.h - box.h) / 2),
      marks: { words: true, alone: !buttons.length, prompting: words?.prompt, deep: box.h > leastText * 3.4 },
      parts: words,
    });
  }
  scene.spots.push(...buttons.map((button, i) => ({ ...button, box: inset(boxes[i], 3, 0) })));
}
