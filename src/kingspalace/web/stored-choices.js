// Rule sets and aids are stored with a device's games, where they outlast the browser's own storage and reach its
// linked devices. The page works from a copy, so that no screen waits for them.

import { get, post } from "./api.js";
import { redraw } from "./live.js";
import { recall, remember } from "./storage.js";

/** @import { Aids, RuleSet } from "./protocol.js" */

/** Those that are forgotten are here too, and say so. */
export const storedRuleSets = () =>
  recall("rules", /** @type {RuleSet[]} */ ([])).filter((saved) => saved?.name && saved.options);

/** Each person's by name, latest last. "" is whoever last had the device to themselves. */
export const storedAids = () =>
  recall("aids", /** @type {[name: string, aids: Aids, at?: number][]} */ ([])).filter(Array.isArray);

const ownCopy = () => ({
  rule_sets: storedRuleSets(),
  aids: storedAids().map(([name, aids, at]) => ({ name, aids, at })),
});

/** The time of a change. It comes after all that are known, even if another device's clock is ahead. */
export const timeOfChange = () =>
  Math.max(Date.now(), ...Object.values(ownCopy()).flatMap((items) => items.map(({ at = 0 }) => at + 1)));

async function exchange() {
  const stored = await get("choices");
  const sent = JSON.stringify(ownCopy());
  if (sent === JSON.stringify(stored)) return;
  const { rule_sets: ruleSets = [], aids = [] } = await post("choices", JSON.parse(sent));
  // A change that was made meanwhile has an exchange of its own.
  if (sent !== JSON.stringify(ownCopy())) return;
  remember("rules", ruleSets);
  remember(
    "aids",
    aids.map((it) => [it.name, it.aids, it.at]),
  );
  redraw();
}

/** Brings the page's copy and the stored one into step. If that fails, the next change of screen tries again. */
export const exchangeChoices = () => exchange().catch(() => {});
