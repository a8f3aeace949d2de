// Choosing rules in a line: a preset, one of "our rules", or the way into the editor.

import { dropdown, iconButton } from "../ui/controls.js";
import { say } from "../words.js";
import { sameOptions, savedRules } from "./saved-rules.js";

/** @import { GameKind, RuleValues } from "../protocol.js" */
/** A preset's name or every option, and what the family calls them.
 * @typedef {{name: string | null, rules: string | RuleValues}} Chosen */

/** @param {GameKind} kind @param {Chosen} chosen */
export const rulesTitle = (kind, { name, rules }) =>
  name ?? kind.presets.find((preset) => preset.name === rules)?.title ?? say("House rules");

/** @param {Chosen} a @param {Chosen} b */
function same(a, b) {
  if (typeof a.rules === "string" || typeof b.rules === "string") return a.name === b.name && a.rules === b.rules;
  return a.name === b.name && sameOptions(a.rules, b.rules);
}

/**
 * @param {GameKind} kind
 * @param {Chosen} chosen
 * @param {number} players
 * @param {(chosen: Chosen) => unknown} change
 */
export function rulesPicker(kind, chosen, players, change) {
  /** @type {Chosen[]} */
  const offered = [
    ...kind.presets.map(({ name }) => ({ name: null, rules: name })),
    ...savedRules(kind.name).map(({ name, options }) => ({ name, rules: options })),
  ];
  const current = offered.find((other) => same(other, chosen)) ?? chosen;
  if (current === chosen) offered.push(chosen);
  const title = (/** @type {Chosen} */ rules) =>
    rules === chosen && rules.name ? say("{name} (not kept)", { name: rules.name }) : rulesTitle(kind, rules);

  const edit = async () => (await import("./editor.js")).editRules(kind, chosen, players, change);

  return [
    dropdown(
      say("Rules"),
      offered.map((rules) => [rules, title(rules)]),
      current,
      change,
    ),
    iconButton("sliders", say("Edit the house rules"), edit, { class: "square" }),
  ];
}
