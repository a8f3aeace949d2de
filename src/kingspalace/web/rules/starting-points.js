// The rule editor's first part: the presets, and the rules that this device saves.

import { h } from "../dom.js";
import { once } from "../live.js";
import { button, choice } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";
import { sameRules, savedRules } from "./saved-rules.js";

/** @param {import("./draft.js").Draft} draft */
export function startingPoints(draft) {
  const { book, kind } = draft;
  /** The player's own mix of rules, remembered when a tap on a preset or on saved rules replaces it. */
  const replaced = once("replaced", () => /** @type {{mix?: {options: object, name: string}}} */ ({}));
  const { mix } = replaced;
  const starts = [
    ...book.presets.map((preset) => ({ ...preset, name: "" })),
    ...savedRules(kind.name).map((saved) => ({ ...saved, title: saved.name, sentence: say("Kept on this device.") })),
  ];
  const matches = starts.filter((start) => sameRules(book, start.options, draft.options));
  const chosen = matches.find((start) => start.name === draft.name) ?? matches[0];

  /** @param {{options: object, name: string}} start */
  function startFrom(start) {
    if (start === mix) replaced.mix = undefined;
    else if (!chosen) replaced.mix = { options: draft.options, name: draft.name };
    return draft.start(start.options, start.name);
  }

  /** @type {[number, string][]} */
  const titles = starts.map(({ title }, i) => [i, title]);
  return h(
    "div",
    { class: "stack" },
    choice(say("Start from"), titles, starts.indexOf(chosen), (i) => startFrom(starts[i]), "chips"),
    h("p", { class: "soft about" }, chosen?.sentence ?? say("Your own mix.")),
    mix && button([icon("undo"), say("Back to your own mix")], () => startFrom(mix)),
  );
}
