// Saving everything to a file, loading one, and erasing what has been earned.

import { request } from "../api.js";
import { h } from "../dom.js";
import { drawAfresh } from "../ui/afresh.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { say } from "../words.js";
import { fileButtons } from "./saved-file.js";

async function erase() {
  const consequence = say("Your days, puzzles and results go for good. Your tables and finished games stay.");
  if (!(await confirmed(say("Erase your progress?"), consequence, say("Erase")))) return;
  await request("DELETE", "progress");
  drawAfresh();
}

export const backupPanel = () =>
  h(
    "section",
    { class: "panel stack", "aria-label": say("Keeping your progress") },
    h(
      "p",
      { class: "soft" },
      say("One file holds your games, progress, rules and settings, and your kept tables’ records."),
    ),
    h("div", { class: "cluster" }, fileButtons(), button([icon("trash"), say("Erase")], erase, { class: "quiet" })),
  );
