// A row of the rule editor that opens to show its controls.

import { h } from "../dom.js";
import { icon } from "../ui/icons.js";

/** @typedef {import("../dom.js").Child} Child */

/**
 * @param {string} group opening a row closes the others of its group
 * @param {Child[]} summary
 * @param {Child[]} content
 */
export function fold(group, summary, content) {
  return h(
    "details",
    { class: "fold", name: group, ontoggle: ({ target: row }) => row.open && row.scrollIntoView({ block: "nearest" }) },
    h("summary", {}, summary, icon("down")),
    h("div", { class: "stack" }, content),
  );
}
