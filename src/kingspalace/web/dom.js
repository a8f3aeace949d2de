// Builds elements. Strings become text nodes, never markup, so players' names are always safe.

/** @typedef {Element | string | number | false | null | undefined | Child[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */
/** @typedef {{attributes: Attributes, children: Child}} Sketch */

/** What was asked of each element that `h` left blank, for live.js to compare with the page. @type {WeakMap<Element, Sketch>} */
export const sketches = new WeakMap();
let isSketching = false;

/** Calls `draw`, during which `h` only sketches, or else builds. @type {<Value>(on: boolean, draw: () => Value) => Value} */
export function sketching(on, draw) {
  const before = isSketching;
  isSketching = on;
  try {
    return draw();
  } finally {
    isSketching = before;
  }
}

/** @type {<Made extends Element>(element: Made, attributes: Attributes, children: Child[]) => Made} */
function build(element, attributes, children) {
  if (!isSketching) return fill(setAttributes(element, attributes), children);
  sketches.set(element, { attributes, children });
  return element;
}

/**
 * `h("button", { class: "button", disabled: true, onclick: deal }, "Deal")`
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * As `h`, for SVG.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children, leaving out `false`, `null`, `undefined` and empty text.
 * @template {Element} Parent
 * @param {Parent} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const present = /** @type {unknown[]} */ (children).flat(Infinity).filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * A function listens (`onclick`). `false`, `null` and `undefined` remove an attribute, but ARIA's say "false".
 * @template {Element} Target
 * @param {Target} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "key") continue;
    // The server's content security policy forbids the attribute, and allows the property.
    if (name === "style" && "style" in element) element.style = value ?? "";
    else if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else if (value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return element;
}
