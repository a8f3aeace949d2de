// What the host sets for everyone: the bots' pace, the turn timer, and who may take hints.

import { h } from "../../dom.js";
import { choice, dropdown, setting, toggle } from "../../ui/controls.js";
import { speedChoices } from "../../ui/labels.js";
import { say, sayAs, sayCount } from "../../words.js";

const PACES = ["slow", "normal", "fast"];

/** @returns {[string, string][]} */
const hintChoices = () => [
  ["on", say("Anyone")],
  ["chosen", sayAs("who may take hints", "Some")],
  ["off", say("Nobody")],
];

const TIMERS = [0, 15, 30, 60, 120];

/** @param {import("../session.js").Session} session */
export function tableSettings(session) {
  /** @type {(name: keyof import("../../protocol.js").TableOptions) => (value: unknown) => unknown} */
  const configure = (name) => (value) => session.send("configure", { [name]: value });
  const { speed, timer, hints } = session.table.settings;
  /** @type {[number, string][]} */
  const timers = [...new Set([...TIMERS, timer])].map((seconds) => [
    seconds,
    seconds ? sayCount("{count} second", "{count} seconds", { count: seconds }) : say("No timer"),
  ]);
  const allowances = session.table.people
    .filter(({ id, bot, left }) => !bot && !left && session.may("allow_hints", { person: id }))
    .map(({ id, name, hints: allowed }) =>
      toggle(say("Hints for {name}", { name }), allowed, (on) => session.send("allow_hints", { person: id, on })),
    );
  return h(
    "div",
    { class: "stack" },
    setting(say("Bots’ pace"), choice(say("Bots’ pace"), speedChoices(PACES), speed, configure("speed"))),
    !session.table.kept && setting(say("Turn timer"), dropdown(say("Turn timer"), timers, timer, configure("timer"))),
    timer > 0 && h("p", { class: "soft" }, say("When time runs out, a bot plays for that person until they are back.")),
    setting(say("Hints"), choice(say("Hints"), hintChoices(), hints, configure("hints"))),
    hints === "chosen" && h("div", {}, allowances),
  );
}
