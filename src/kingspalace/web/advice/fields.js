// The table as it has been entered. A tap on any part of it hands that part to the keypad.

import { h } from "../dom.js";
import { toggle } from "../ui/controls.js";
import { say, sayAs, withCommas } from "../words.js";
import { tile, tileName } from "./tile.js";

/** @import { Entry, Values } from "./entry.js" */
/** @import { Field, Section } from "./forms.js" */

/** @typedef {{entry: Entry, active: string | null, select: (key: string) => void, change: (changes: Values) => void}} Context */

/** @param {Field} field @param {Context} context */
function drawField(field, { entry, active, select, change }) {
  const { key, kind, label } = field;
  if (kind === "switch") return toggle(label, entry.isOn(key), (on) => change({ [key]: on }));
  const [cards, count] = [entry.cards(key), entry.count(key) ?? field.usual];
  const contents = kind === "count" ? (count?.toString() ?? "") : withCommas(...cards.map(tileName));
  const chooser = h("button", {
    type: "button",
    class: "advice-choose",
    "aria-label": withCommas(label, contents || sayAs("a place for cards or a count", "blank")),
    "aria-pressed": key === active,
    key,
    onclick: () => select(key),
  });
  /** @type {(card: string, index: number) => HTMLElement} */
  const removable = (card, index) =>
    h(
      "button",
      {
        type: "button",
        class: "advice-remove",
        "aria-label": say("Take out {card}", { card: tileName(card) }),
        onclick: () => change({ [key]: cards.filter((_, other) => other !== index) }),
      },
      tile(card),
    );
  const shown =
    kind === "count"
      ? h("b", { "aria-hidden": true }, count ?? "?")
      : cards.map(kind === "cards" && key === active ? removable : tile);
  return h(
    "div",
    { key, class: `advice-field is-${kind}`, "data-active": key === active },
    chooser,
    kind !== "pile" && h("span", { class: "advice-label", "aria-hidden": true }, label),
    h("div", { class: "advice-value" }, shown),
  );
}

/** @param {Section} section @param {Context} context */
export function drawSection({ title, fields, isFolded }, context) {
  const row = h(
    "div",
    { class: "advice-row" },
    fields.map((field) => drawField(field, context)),
  );
  if (!isFolded)
    return h("div", { role: "group", "aria-label": title }, title && h("h2", { class: "caption" }, title), row);
  const open = fields.some(({ key }) => key === context.active || !context.entry.isBlank(key));
  return h("details", { open }, h("summary", {}, title), row);
}
