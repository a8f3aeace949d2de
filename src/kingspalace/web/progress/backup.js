// Saving what has been earned to a file, loading one, and erasing it all.

import { post, request } from "../api.js";
import { today } from "../daily/dates.js";
import { h } from "../dom.js";
import { drawAfresh } from "../ui/afresh.js";
import { attempt, button } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { chooseFile, download } from "../ui/files.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { paragraph, say, sayCount } from "../words.js";

const SLOW_BYTES = 500_000;

const save = async () => download(`kingspalace-progress-${today()}.json`, await request("GET", "progress/file"));

/** @param {File} file */
export async function loadProgress(file) {
  if (file.size > SLOW_BYTES) toast(say("Loading the file…"));
  const { added, unreadable } = await post("progress/file", file);
  drawAfresh();
  const outcome = added ? say("The progress in that file was added.") : say("That file had no new progress.");
  const lost = sayCount("{count} result could not be read.", "{count} results could not be read.", {
    count: unreadable,
  });
  toast(paragraph(outcome, unreadable && lost), { problem: unreadable > 0 });
}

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
    h("p", { class: "soft" }, say("A file keeps your progress safe, and takes it to another device.")),
    h(
      "div",
      { class: "cluster" },
      button([icon("download"), say("Save to a file")], save),
      // Older browsers never say that a picker was dismissed, so the button does not wait for it.
      button(
        [icon("upload"), say("Load a file")],
        () => void attempt(() => chooseFile().then((file) => file && loadProgress(file))),
      ),
      button([icon("trash"), say("Erase")], erase, { class: "quiet" }),
    ),
  );
