// Asks for a record: a file, chosen or dropped, or its text, pasted from an e-mail.

import { cardElement } from "../../cards/card.js";
import { fill, h } from "../../dom.js";
import { button } from "../../ui/controls.js";
import { chooseFile } from "../../ui/files.js";
import { icon } from "../../ui/icons.js";
import { say } from "../../words.js";

/** @import { OpenedRecord } from "./opened-record.js" */

/** @param {HTMLElement} root @param {(record: OpenedRecord) => Promise<void>} open @param {OpenedRecord} [last] */
export function askForRecord(root, open, last) {
  const problem = h("p", { class: "problem", role: "alert" });
  const text = h("textarea", { class: "field", rows: 3, spellcheck: "false", placeholder: '[Kingspalace "1"] …' });

  /** @param {Blob | undefined} chosen */
  async function use(chosen) {
    if (!chosen) return;
    problem.textContent = "";
    try {
      // A copy, since the record is sent again and again, and a file can change or go.
      await open({ bytes: await chosen.arrayBuffer(), seat: 0, at: 0 });
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
    }
  }

  /** @param {DragEvent} event */
  function ondrop(event) {
    if (event.dataTransfer?.files.length) event.preventDefault();
    use(event.dataTransfer?.files[0]);
  }

  const fan = ["10S", "KH", "AC"].map((card) => cardElement(card));
  document.title = say("Open a record");
  fill(
    root,
    h(
      "main",
      { class: "panel stack lone open-record", ondragover: (event) => event.preventDefault(), ondrop },
      h("div", { class: "fan", "aria-hidden": true }, fan),
      h("h1", {}, say("Open a record")),
      h("p", { class: "soft" }, say("See where a finished game was won and lost, and play on from any move.")),
      button([icon("upload"), say("Choose a file")], async () => use(await chooseFile()), { class: "primary large" }),
      last && button(say("Open the last one again"), () => open(last)),
      problem,
      h("label", { class: "stack" }, say("Or paste its text"), text),
      h(
        "div",
        { class: "cluster" },
        h("a", { class: "button", href: "#/" }, say("Back")),
        button(say("Open the text"), () => use(new Blob([text.value]))),
      ),
    ),
  );
}
