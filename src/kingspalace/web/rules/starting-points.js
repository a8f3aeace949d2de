// The rule editor's first part: the presets, the rules that this device saves, and the way back to earlier edits.

import { h } from "../dom.js";
import { button, choice } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { ago, say, withDots } from "../words.js";
import { ownMixes } from "./mixes.js";
import { sameRules, savedRules } from "./saved-rules.js";

/** @param {import("./draft.js").Draft} draft */
export function startingPoints(draft) {
  const { book, kind } = draft;
  const starts = [
    ...book.presets.map((preset) => ({ ...preset, name: "" })),
    ...savedRules(kind.name).map((saved) => ({ ...saved, title: saved.name, sentence: say("Kept on this device.") })),
  ];
  const matches = starts.filter((start) => sameRules(book, start.options, draft.options));
  const chosen = matches.find((start) => start.name === draft.name) ?? matches[0];
  // The mix being made, and the rules that it began as, are left out: a button that appeared at the first change would
  // move the controls under the player's finger.
  const [latest, ...earlier] = ownMixes(kind.name, book).filter(
    (mix) => mix.id !== draft.mixId && !sameRules(book, mix.options, draft.began),
  );

  /** @param {{options: object, name: string}} start */
  const startFrom = (start) => draft.start(start.options, start.name);
  /** @param {import("./mixes.js").Mix} mix */
  const offer = (mix) =>
    button(h("span", {}, withDots(mix.name, ago(mix.at)), h("small", {}, mix.about)), () => startFrom(mix), {
      class: "mix",
      key: mix.id,
    });

  /** @type {[number, string][]} */
  const titles = starts.map(({ title }, i) => [i, title]);
  return h(
    "div",
    { class: "stack" },
    choice(say("Start from"), titles, starts.indexOf(chosen), (i) => startFrom(starts[i]), "chips"),
    h("p", { class: "soft about" }, chosen?.sentence ?? say("Your own mix.")),
    latest && button([icon("undo"), say("Back to your own mix")], () => startFrom(latest)),
    earlier.length > 0 &&
      h("details", {}, h("summary", {}, say("Earlier mixes")), h("div", { class: "stack" }, earlier.map(offer))),
  );
}
