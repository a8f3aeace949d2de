// What passes over the table and is gone: cards in flight, words that are called, and fire.

import { cardElement } from "../cards/card.js";
import { h } from "../dom.js";
import { centred, clamp, contains, inset, middle } from "./geometry.js";
import { spriteClass } from "./stage.js";

/** @import { Box } from "./geometry.js" */
/** @import { Stage } from "./stage.js" */

/** @typedef {{duration: number, delay?: number, easing?: string}} Timing */
/** One end of a card's flight. @typedef {{key?: string, card: string | null, box: Box, turn?: number}} End */

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Keeps an element in the air for as long as its animation lasts. With reduced motion, it only fades.
 * @type {(stage: Stage, element: HTMLElement, frames: PropertyIndexedKeyframes, timing: Timing) => Promise<void>}
 */
export async function showBriefly(stage, element, frames, timing) {
  stage.air.append(element);
  const allowed = prefersStillness() ? { ...frames, transform: [] } : frames;
  await element.animate(allowed, { ...timing, fill: "both" }).finished.catch(() => {});
  element.remove();
}

/** A plain element that fills a box. @type {(stage: Stage, look: string, box: Box) => HTMLElement} */
export function shape(stage, look, box) {
  const element = h("div", { class: look });
  stage.place(element, box);
  return element;
}

/**
 * A card for the air, with each face that it will show. It is drawn at `size` and scaled down, so that it stays sharp.
 * @param {Stage} stage
 * @param {(string | null)[]} cards
 * @param {Box} size
 * @param {string} [look]
 */
export function looseCard(stage, cards, size, look = spriteClass(size)) {
  const faces = [...new Set(cards)].map((card) => cardElement(card, { badges: stage.badges }));
  const element = h("div", { class: look }, faces);
  element.style.width = `${size.w * stage.unit}px`;
  const pose = (/** @type {{box: Box, turn?: number}} */ { box, turn }) =>
    `${stage.transform(centred(box, size.w, size.h), turn)} scale(${box.w / size.w})`;
  return { element, faces, pose };
}

/** Turns a loose card from its first face to its second, between two parts of `timing`. @type {(faces: HTMLElement[], from: number, to: number, timing: Timing) => void} */
export function turnOver([first, second], from, to, timing) {
  const offset = [0, from, (from + to) / 2, to, 1];
  const options = /** @type {const} */ ({ ...timing, fill: "both" });
  if (prefersStillness()) {
    second?.animate({ opacity: [0, 0, 0.5, 1, 1], offset }, options);
  } else if (second) {
    const widths = (/** @type {number[]} */ ...scales) => scales.map((scale) => `scaleX(${scale})`);
    first.animate({ transform: widths(1, 1, 0, 0, 0), offset }, options);
    second.animate({ transform: widths(0, 0, 0, 1, 1), offset }, options);
  }
}

/**
 * Words that pop up over a place, within the table and clear of the player's buttons.
 * @type {(stage: Stage, box: Box, text: string, timing: Timing, kind?: string, size?: number) => void}
 */
export function call(stage, box, text, timing, kind = "word", size = 1) {
  const words = h("span", {}, text);
  const bubble = h("div", { class: `call is-${kind}` }, words);
  bubble.style.setProperty("--size", String(size));
  const transform = ["scale(0.5)", "scale(1.08)", "scale(1)", "scale(1)", "translateY(-0.5em)"];
  showBriefly(stage, bubble, { opacity: [0, 1, 1, 1, 0], transform, offset: [0, 0.1, 0.18, 0.85, 1] }, timing);
  const [across, down] = [words.offsetWidth, words.offsetHeight].map((length) => length / 2 / stage.unit + 8);
  const at = { ...middle(box), w: 0, h: 0 };
  at.x = clamp(across, at.x, stage.root.clientWidth / stage.unit - across);
  const band = stage.scene.anchors.actions;
  if (band && contains(inset(band, -across, -down), at))
    at.y = at.y > band.y + band.h ? band.y + band.h + down : band.y - down;
  stage.place(bubble, at);
}

/** Ends everything that is in the air. @param {Stage} stage */
export function landAll(stage) {
  for (const animation of stage.air.getAnimations({ subtree: true })) animation.finish();
}
