// A sentence may be much longer in another language, and the table has no more room for it.

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
let family = "";

/** How wide some bold words are in the page's font, in the units of their `size`. @type {(text: string, size: number) => number} */
export function textWidth(text, size) {
  family ||= getComputedStyle(document.body).fontFamily;
  ruler.font = `650 ${size}px ${family}`;
  return ruler.measureText(text).width;
}

/** @param {Element} line */
const isCutOff = (line) => line.scrollHeight > line.clientHeight + 4;

/** Makes a panel's words smaller, a step at a time, until they show whole. @param {HTMLElement} panel */
export function fitWords(panel) {
  for (const step of ["is-long", "is-longer"]) if ([...panel.children].some(isCutOff)) panel.classList.add(step);
}
