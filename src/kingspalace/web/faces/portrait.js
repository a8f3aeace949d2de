// A person's portrait, on a disc of their colour. It needs no style sheet: size it with `--portrait`.

import { svg } from "../dom.js";
import { colourOf } from "./colours.js";
import { BOTS, CROWN, EXPRESSIONS, INK, PEOPLE } from "./drawings.js";

/** @typedef {keyof typeof EXPRESSIONS} Mood */

const style =
  "flex:none;width:var(--portrait,40px);height:var(--portrait,40px);overflow:visible;stroke-width:.8;stroke-linecap:round;stroke-linejoin:round";

/**
 * It is hidden from screen readers, since a name is always beside it.
 * @param {import("./colours.js").Likeness} person
 * @param {Mood} [mood]
 */
export function portrait(person, mood = "calm") {
  const { face = "" } = person;
  const { skin, under, over } = PEOPLE[face] ?? BOTS[face] ?? PEOPLE.knight;
  const shapes = [...under, ...EXPRESSIONS[mood], ...over, ...(person.crown ? CROWN : [])];
  return svg(
    "svg",
    { class: "portrait", viewBox: "-25 3 50 50", "aria-hidden": true, "data-face": face, "data-mood": mood, style },
    svg("circle", { cy: 29, r: 24, stroke: INK, fill: colourOf(person) }),
    shapes.map(([fill, d, stroke = INK]) => svg("path", { d, stroke, fill: fill === "skin" ? skin : fill })),
  );
}
