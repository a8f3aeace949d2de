// What shows on the faces at the table: pleasure and dismay at what everyone saw happen, and people's reactions.

import { h } from "../dom.js";
import { colourOf } from "../faces/colours.js";
import { portrait } from "../faces/portrait.js";
import { clamp, middle } from "./geometry.js";

/** @import { Mood } from "../faces/portrait.js" */
/** @import { GameEvent } from "../protocol.js" */

const LASTS_MS = 2400;
const BUBBLE = { w: 104, h: 52 };

/** By an event's kind, and never its cards, so that no face gives a hand away. @type {Record<string, Mood>} */
const MOODS = {
  burned: "pleased",
  completed: "pleased",
  gave: "pleased",
  moved: "pleased",
  went_out: "pleased",
  passed: "dismayed",
  picked_up: "dismayed",
  skipped: "dismayed",
};
/** @type {Record<string, Mood>} */
const REACTIONS = { "😭": "dismayed", "😮": "dismayed", "🤔": "calm" };

/** @param {import("./stage.js").Stage} stage @param {() => void} redraw */
export function createFeelings(stage, redraw) {
  /** @type {Record<number, Mood | undefined>} */
  const moods = {};
  /** @type {Record<number, number>} */
  const timers = {};

  /** @param {number} seat @param {Mood} [mood] */
  function set(seat, mood, delay = 0) {
    clearTimeout(timers[seat]);
    timers[seat] = setTimeout(() => {
      moods[seat] = mood;
      redraw();
      if (mood) set(seat, undefined, LASTS_MS);
    }, delay);
  }

  return {
    moods,
    /** @param {GameEvent & {fits?: boolean}} event @param {number} lasts the milliseconds that it takes to show */
    witness({ kind, seat, fits }, lasts) {
      if (seat === undefined) return;
      // The face waits until a blind card has turned. If the card fails, the pick-up that follows sets the mood.
      if (fits) set(seat, "pleased", lasts * 0.8);
      else if (kind in MOODS) set(seat, MOODS[kind]);
    },
    /** @param {number} seat @param {string} emoji @param {import("../faces/colours.js").Likeness} person */
    react(seat, emoji, person) {
      const box = stage.scene.anchors[`seat:${seat}`];
      if (!box) return;
      const mood = REACTIONS[emoji] ?? "pleased";
      set(seat, mood);
      const [w, height] = [stage.root.clientWidth, stage.root.clientHeight].map((pixels) => pixels / stage.unit);
      const bubble = h("div", { class: "reaction" }, portrait(person, mood), emoji);
      bubble.style.background = colourOf(person, seat);
      // On the side of the seat that faces the table.
      const y = middle(box).y < height / 2 ? box.y + box.h - 6 : box.y - BUBBLE.h + 6;
      stage.place(bubble, { ...BUBBLE, x: clamp(0, middle(box).x - BUBBLE.w / 2, w - BUBBLE.w), y });
      stage.air.append(bubble);
      setTimeout(() => bubble.remove(), LASTS_MS);
    },
    stop: () => Object.values(timers).forEach(clearTimeout),
  };
}
