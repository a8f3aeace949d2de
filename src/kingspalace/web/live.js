// Keeps the page true to its state. A screen is a function that draws all of itself with `h`; `redraw` calls it again,
// and changes in the page only what differs from the drawing before. So whatever the player has done since (focus, a
// caret, half-typed text, an open list, a scroll, a press) stays, and a live region says only what is new.
//
// - The table's messages, every handler in a drawing and every `attempt` redraw. Other news calls `redraw` itself.
// - An element is the same as before if it is in the same place, with the same tag, first class and name. In a list
//   that can change, give each item a `key`, or a tap that was meant for one item may land on the next.
// - Inside a drawing, `h` gives only a sketch, which may be thrown away: a handler finds its element in the event.
// - An element that was made outside the drawing, or by `once`, is put in its place and left alone, as the board is.

import { setAttributes, sketches, sketching } from "./dom.js";

/** @import { Attributes, Child, Sketch } from "./dom.js" */
/** @typedef {{element: Element, draw: () => Child, values: Map<string, unknown>}} View */

/** Tags that are replaced when their words change, since the control then means something else. */
const CONTROLS = ["a", "button", "option"];

/** @type {Set<View>} */
const views = new Set();
/** How each element was last drawn, with its children by identity. @type {WeakMap<Element, {attributes: Attributes, nodes: Map<unknown, ChildNode>}>} */
const drawn = new WeakMap();
/** The values of `once` in the drawing under way, and in the one before it. @type {Record<"now" | "before", View["values"]> | null} */
let values = null;
let [isRedrawing, isStale] = [false, false];

/**
 * Fills an element with a drawing, which it follows until a redraw finds that it has left the page.
 * @template {Element} Parent
 * @param {Parent} element
 * @param {() => Child} draw
 */
export function live(element, draw) {
  const view = { element, draw, values: new Map() };
  views.add(view);
  drawView(view);
  return element;
}

/** Brings every drawing up to date, at once. */
export function redraw() {
  isStale = true;
  // Moving the focus runs handlers, which redraw.
  if (isRedrawing) return;
  isRedrawing = true;
  try {
    while (isStale) {
      isStale = false;
      for (const view of views) view.element.isConnected ? drawView(view) : views.delete(view);
    }
  } finally {
    isRedrawing = false;
  }
}

// Another tab has changed what this device remembers.
addEventListener("storage", redraw);

/**
 * Makes a value, and gives the same one back for as long as each drawing asks for its key.
 * @template Value
 * @param {string} key
 * @param {() => Value} make
 * @returns {Value}
 */
export function once(key, make) {
  if (!values) return make();
  const { now, before } = values;
  if (!now.has(key)) now.set(key, before.has(key) ? before.get(key) : sketching(false, make));
  return /** @type {Value} */ (now.get(key));
}

/** Acts after a drawing that has this key, if the one before did not. @param {string} key @param {() => void} act */
export const whenNew = (key, act) => once(key, () => queueMicrotask(act));

/** Redraws first, since the element may be new. @param {string} selector @param {FocusOptions} [options] */
export function focusOn(selector, options) {
  redraw();
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus(options);
}

/** @param {View} view */
function drawView(view) {
  const outer = values;
  let children;
  values = { now: new Map(), before: view.values };
  try {
    children = sketching(true, view.draw);
    view.values = values.now;
  } finally {
    values = outer;
  }
  patch(view.element, { attributes: {}, children });
}

/** @param {Element} element @param {Sketch} sketch */
function patch(element, { attributes, children }) {
  const before = drawn.get(element) ?? { attributes: {}, nodes: new Map() };
  /** @type {Map<unknown, ChildNode>} */
  const nodes = new Map();
  drawn.set(element, { attributes, nodes });
  patchAttributes(element, before.attributes, attributes);
  patchEach(children, "", before.nodes, nodes);

  for (const [identity, node] of before.nodes) {
    if (nodes.has(identity) || node.parentNode !== element) continue;
    if (hasFocus(node))
      /** @type {HTMLElement | null} */ (element.closest("[tabindex]"))?.focus({ preventScroll: true });
    node.remove();
  }
  let next = element.firstChild;
  for (const node of nodes.values()) {
    // To move a node would take the focus from it, so the others move round it.
    if (node === next || (node.parentNode === element && hasFocus(node))) next = node.nextSibling;
    else element.insertBefore(node, next);
  }
}

/** @param {Node} node */
const hasFocus = (node) => node.contains(document.activeElement);

/**
 * Finds or makes each child's node. A child that is left out still counts as a place, so later ones keep theirs.
 * @type {(child: Child, place: string, before: Map<unknown, ChildNode>, nodes: Map<unknown, ChildNode>) => void}
 */
function patchEach(child, place, before, nodes) {
  if (Array.isArray(child)) {
    for (const [i, each] of child.entries()) patchEach(each, `${place}.${i}`, before, nodes);
  } else if (child instanceof Element) {
    const sketch = sketches.get(child);
    const identity = sketch ? identify(child.localName, sketch, place) : child;
    const element = /** @type {Element} */ (before.get(identity) ?? child);
    if (sketch) patch(element, sketch);
    nodes.set(identity, element);
  } else if (child || child === 0) {
    const text = before.get(place) ?? new Text();
    if (text.nodeValue !== String(child)) text.nodeValue = String(child);
    nodes.set(place, text);
  }
}

/** @param {string} tag @param {Sketch} sketch @param {string} place */
function identify(tag, { attributes, children }, place) {
  const { key, class: look = "", "aria-label": label } = attributes;
  if (key !== undefined) return `${tag} ${key}`;
  return `${place} ${tag} ${String(look).split(" ")[0]} ${label ?? (CONTROLS.includes(tag) && wordsOf(children))}`;
}

/** @param {Child} child @returns {string} */
function wordsOf(child) {
  if (Array.isArray(child)) return child.map(wordsOf).join("");
  return child instanceof Element ? wordsOf(sketches.get(child)?.children) : String(child ?? "");
}

/** @param {Element} element @param {Attributes} before @param {Attributes} now */
function patchAttributes(element, before, now) {
  for (const name in { ...before, ...now }) {
    const value = now[name];
    if (value === before[name]) continue;
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), handle);
      continue;
    }
    // Once a control has been used, it shows its properties and ignores its attributes.
    if (name === "checked" || name === "selected") Object.assign(element, { [name]: value });
    if (name === "value" && element instanceof HTMLInputElement) {
      const isBeingTyped = hasFocus(element) && element.value !== element.defaultValue;
      if (!isBeingTyped) element.value = String(value ?? element.value);
    }
    setAttributes(element, { [name]: value });
  }
}

/** Calls the handler in the element's latest drawing. @this {Element} @param {Event} event */
function handle(event) {
  const handler = drawn.get(this)?.attributes[`on${event.type}`];
  if (typeof handler === "function") handler(event);
  redraw();
}
