// The table as it has been entered. A tap on any part of it hands that part to the keypad.

import { h } from "../dom.js";
import { toggle } from "../ui/controls.js";
import { say, sayAs, withCommas } from "../words.js";
import { tile, tileName } from "./tile.js";

/** @import { EntryField, EntrySection } from "../protocol.js" */
/** @import { Send } from "./screen.js" */

/** @param {EntryField} field @param {string | undefined} active @param {Send} send */
function drawField({ key, kind, label, cards, count, is_on, is_stale }, active, send) {
  const marks = { key, class: `advice-field is-${kind}`, "data-active": key === active, "data-stale": is_stale };
  if (kind === "switch")
    return h(
      "div",
      marks,
      toggle(label, is_on, (value) => send({ do: "set", key, value })),
    );
  const contents = kind === "count" ? (count?.toString() ?? "") : withCommas(...cards.map(tileName));
  const chooser = h("button", {
    type: "button",
    class: "advice-choose",
    "aria-label": withCommas(label, contents || sayAs("a place for cards or a count", "blank")),
    "aria-pressed": key === active,
    key,
    onclick: () => send({ do: "select", key }),
  });
  /** @type {(card: string) => HTMLElement} */
  const removable = (card) =>
    h(
      "button",
      {
        type: "button",
        class: "advice-remove",
        "aria-label": say("Take out {card}", { card: tileName(card) }),
        onclick: () => send({ do: "take_out", value: card }),
      },
      tile(card),
    );
  const shown =
    kind === "count"
      ? h("b", { "aria-hidden": true }, count ?? "?")
      : cards.map(kind === "cards" && key === active ? removable : tile);
  return h(
    "div",
    marks,
    chooser,
    kind !== "pile" && h("span", { class: "advice-label", "aria-hidden": true }, label),
    h("div", { class: "advice-value" }, shown),
  );
}

/** @param {EntrySection} section @param {string | undefined} active @param {Send} send */
export function drawSection({ title, fields, is_folded }, active, send) {
  const row = h(
    "div",
    { class: "advice-row" },
    fields.map((field) => drawField(field, active, send)),
  );
  if (!is_folded)
    return h("div", { role: "group", "aria-label": title || null }, title && h("h2", { class: "caption" }, title), row);
  const open = fields.some(({ key, cards, count, is_on }) => key === active || cards.length || count || is_on);
  return h("details", { open }, h("summary", {}, title), row);
}
