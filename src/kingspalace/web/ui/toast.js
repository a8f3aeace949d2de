// Passing messages: toasts for the eye, announcements for screen readers.

import { withCardsSpelled } from "../cards/names.js";
import { h } from "../dom.js";
import { placeClear } from "./placement.js";

/** What a toast's covering a pixel costs. On a small screen it must cover something, but never a control. */
const IN_THE_WAY = /** @type {const} */ ([
  [".button, a, input, select, textarea, summary, .alert, .toast", 1000],
  [".board .spot.is-home, .board .spot.is-draggable, .board .spot.is-wanted, .bar", 30],
  [".board .spot, .board .is-words, .hint-note, .refusal p, h1, h2, .qr", 1],
]);
const LOOK_EVERY_MS = 200;
const MS_A_LETTER = 70;
const NOTICEABLE_MS = 700;

const toasts = h("div", { class: "toasts", "aria-hidden": true });
const spoken = h("div", { class: "unseen", id: "announcements", "aria-live": "polite" });
document.body.append(toasts, spoken);
/** The timers of announcements that are yet to be made. @type {Set<number>} */
const unspoken = new Set();
let nextLook = 0;

const front = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

/** A modal dialog covers and silences all that is outside it. @param {HTMLElement} element */
function bringForward(element) {
  const moved = element.parentElement !== front();
  if (moved) front().append(element);
  return moved;
}

/** @param {string} sentence */
export function announce(sentence) {
  const add = () => {
    spoken.append(h("p", {}, withCardsSpelled(sentence)));
    if (spoken.childElementCount > 30) spoken.firstElementChild?.remove();
  };
  // Screen readers ignore what a live region already holds when it arrives.
  if (!bringForward(spoken)) return add();
  spoken.replaceChildren();
  const timer = setTimeout(() => unspoken.delete(timer) && add(), 100);
  unspoken.add(timer);
}

/** What has been read out may name cards, and stays in the page for a while. */
export function forgetAnnouncements() {
  unspoken.clear();
  spoken.replaceChildren();
}

/** Controls come and go while a toast is up, so it keeps looking where they are. */
function stayClear() {
  clearTimeout(nextLook);
  if (!toasts.childElementCount) return;
  bringForward(toasts);
  const room = toasts.getBoundingClientRect();
  for (const line of toasts.querySelectorAll("p")) placeClear(line, room, front(), IN_THE_WAY);
  nextLook = setTimeout(stayClear, LOOK_EVERY_MS);
}

/** @param {string} sentence @param {string} look @param {Element} [picture] @returns {() => void} takes it away */
function raise(sentence, look, picture) {
  const line = h("p", { class: `toast ${look}` }, picture, sentence);
  toasts.append(line);
  if (toasts.childElementCount > 2) toasts.querySelector(":not(.waiting)")?.remove();
  stayClear();
  announce(sentence);
  return () => line.remove();
}

/** @param {string} sentence @param {{problem?: boolean, picture?: Element}} [options] */
export function toast(sentence, { problem = false, picture } = {}) {
  setTimeout(
    raise(sentence, problem ? "problem" : "", picture),
    Math.max(problem ? 6000 : 3000, sentence.length * MS_A_LETTER),
  );
}

/** A toast for as long as something takes, unless that is no time at all. @param {string} sentence @returns {() => void} ends it */
export function toastWhileWaiting(sentence) {
  let remove = () => clearTimeout(timer);
  const timer = setTimeout(() => {
    remove = raise(sentence, "waiting");
  }, NOTICEABLE_MS);
  return () => remove();
}
