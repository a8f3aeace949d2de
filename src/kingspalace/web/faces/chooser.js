// The portraits and colours to choose from.

import { h } from "../dom.js";
import { button, choice, unseen } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { loadStyles } from "../ui/styles.js";
import { say, sayAs } from "../words.js";
import { COLOURS } from "./colours.js";
import { portrait } from "./portrait.js";

/** @import { Likeness } from "./colours.js" */

/** @returns {Record<string, string>} */
const faceNames = () => ({
  king: sayAs("a portrait", "King"),
  queen: sayAs("a portrait", "Queen"),
  prince: sayAs("a portrait", "Prince"),
  princess: sayAs("a portrait", "Princess"),
  grandfather: sayAs("a portrait", "Grandfather"),
  grandmother: sayAs("a portrait", "Grandmother"),
  rajah: sayAs("a portrait", "Rajah"),
  lady: sayAs("a portrait", "Lady"),
  jack: sayAs("a portrait", "Jack"),
  knight: sayAs("a portrait", "Knight"),
  minstrel: sayAs("a portrait", "Minstrel"),
  archer: sayAs("a portrait", "Archer"),
  painter: sayAs("a portrait", "Painter"),
  pirate: sayAs("a portrait", "Pirate"),
  scholar: sayAs("a portrait", "Scholar"),
  wizard: sayAs("a portrait", "Wizard"),
});

/** @returns {Record<string, string>} */
const colourNames = () => ({
  blue: sayAs("a colour", "Blue"),
  red: sayAs("a colour", "Red"),
  violet: sayAs("a colour", "Violet"),
  mint: sayAs("a colour", "Mint"),
  pink: sayAs("a colour", "Pink"),
  orange: sayAs("a colour", "Orange"),
  white: sayAs("a colour", "White"),
  lime: sayAs("a colour", "Lime"),
  magenta: sayAs("a colour", "Magenta"),
  brown: sayAs("a colour", "Brown"),
});

/** @type {(chosen: Likeness & {taken: string[]}, choose: (change: Likeness) => unknown) => HTMLElement[]} */
function choices({ face, colour, taken }, choose) {
  /** @type {[string | undefined, Element[]][]} */
  const faces = Object.entries(faceNames()).map(([it, name]) => [
    it,
    [portrait({ face: it, colour }, it === face ? "pleased" : "calm"), unseen(name)],
  ]);
  const free = Object.entries(colourNames()).filter(([it]) => it === colour || !taken.includes(it));
  /** @type {[string | undefined, Element][]} */
  const swatches = free.map(([it, name]) => [it, h("i", { style: `background:${COLOURS[it]}` }, unseen(name))]);
  return [
    choice(say("Portrait"), faces, face, (it) => choose({ face: it }), "faces"),
    choice(say("Colour"), swatches, colour, (it) => choose({ colour: it }), "colours"),
  ];
}

/**
 * Each tap takes effect at once.
 * @param {() => Likeness & {taken: string[]}} current `taken` are other people's colours
 * @param {(change: Likeness) => unknown} choose
 */
export async function openChooser(current, choose) {
  await loadStyles("faces/chooser.css");
  const dialog = openDialog(say("Portrait"), () => choices(current(), choose), {
    footer: button(say("Done"), () => dialog.close(), { class: "primary" }),
  });
}
