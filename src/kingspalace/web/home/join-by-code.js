// Finding a table by the code that its host reads out.

import { backend, get } from "../api.js";
import { h } from "../dom.js";
import { form } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { say } from "../words.js";

export function joinByCode() {
  if (backend.oneDevice) return void openDialog(say("Join a table"), backend.oneDevice());
  const field = h("input", {
    class: "field code-field",
    "aria-label": say("Table code"),
    placeholder: say("Table code"),
    required: true,
    autofocus: true,
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
  });

  /** @param {string} text */
  async function join(text) {
    // People paste whole links here too.
    const [typed, ...rest] = text.replace(/^.*#\/t\//, "").split("/");
    const code = typed.replace(/[^\p{L}\p{N}]/gu, "");
    if (!code) throw new Error(say("A table’s code is six letters."));
    const table = await get(`tables/${encodeURIComponent(code)}`);
    location.hash = ["#/t", table.code, ...rest].join("/");
  }

  openDialog(say("Join a table"), [
    h("p", { class: "soft" }, say("Type the six letters on the host’s screen.")),
    form(join, field, h("button", { class: "button primary" }, say("Join"))),
  ]);
}
