// Beside the board, on a wide screen: the scores and the log, for those who would give up some table for them.

import { h } from "../../dom.js";
import { recall, remember } from "../../storage.js";
import { iconButton } from "../../ui/controls.js";
import { say } from "../../words.js";
import { scoreboard } from "../results/scoreboard.js";

const isOpen = () => recall("sidePanel", false);

export const sideToggle = () =>
  iconButton("list", say("Scores and log"), () => remember("sidePanel", !isOpen()), {
    class: "quiet side-toggle",
    "aria-expanded": isOpen(),
  });

/** @param {import("../session.js").Session} session @param {import("./log.js").Log} log */
export const sidePanel = (session, log) =>
  h(
    "aside",
    { class: isOpen() ? "side open" : "side", "aria-label": say("Scores and log") },
    h("div", {}, isOpen() && scoreboard(session)),
    h("h2", { class: "caption" }, say("What happened")),
    log.element,
  );
