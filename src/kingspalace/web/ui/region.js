import { fill } from "../dom.js";

/** What makes a control the same one after it is drawn again. @param {Element} control */
const identity = (control) =>
  control.getAttribute("data-key") ?? control.getAttribute("aria-label") ?? control.textContent;

/**
 * A part of the page that follows some facts. It is drawn again only when they change, so other people's doings
 * don't close a list or swallow a tap, and keyboard focus stays on the same control.
 * @param {HTMLElement} element
 * @param {() => unknown} facts JSON values: all that `draw` depends on
 * @param {() => import("../dom.js").Child | import("../dom.js").Child[]} draw
 */
export function region(element, facts, draw) {
  /** @type {string | undefined} */
  let drawn;
  function update() {
    const now = JSON.stringify([facts()]);
    if (now === drawn) return;
    drawn = now;
    const focused = element.contains(document.activeElement) ? document.activeElement : null;
    fill(element, draw());
    if (!focused || focused === document.activeElement) return;
    const twin = [...element.querySelectorAll(focused.localName)].find((it) => identity(it) === identity(focused));
    const next = twin ?? element.closest("[tabindex]");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
  update();
  return { element, update };
}

/** @typedef {ReturnType<typeof region>} Region */
