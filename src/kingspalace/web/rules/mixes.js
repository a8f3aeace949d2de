// Rules that were edited here, remembered as they change, so that no edit is lost without a way back.

import { recall, remember } from "../storage.js";
import { sameRules, savedRules } from "./saved-rules.js";

/** @import { RuleValues, Rulebook } from "../protocol.js" */

/** Changes made one after another are one mix. `at` is in Unix seconds, and `about` says what is unusual.
 * @typedef {{id: string, at: number, name: string, about: string, options: RuleValues}} Mix */

const MIXES_REMEMBERED = 20;

/** Latest first. @param {string} game */
const stored = (game) => recall(`mixes.${game}`, /** @type {Mix[]} */ ([])).filter((mix) => mix?.options);

/** @type {(book: Rulebook, list: {options: RuleValues}[], options: RuleValues) => boolean} */
const isAmong = (book, list, options) => list.some((other) => sameRules(book, other.options, options));

/** The mixes that are not saved rules, nor the same as a later mix. @param {string} game @param {Rulebook} book */
export const ownMixes = (game, book) =>
  stored(game).filter(({ options }, i, all) => !isAmong(book, [...savedRules(game), ...all.slice(0, i)], options));

/**
 * Replaces any mix with the same id. Rules that can be found elsewhere take no room.
 * @param {string} game @param {Rulebook} book @param {Mix} mix
 */
export function rememberMix(game, book, mix) {
  const others = stored(game).filter(({ id }) => id !== mix.id);
  const elsewhere = [...book.presets, ...savedRules(game), ...others.filter(({ name }) => name === mix.name)];
  remember(
    `mixes.${game}`,
    isAmong(book, elsewhere, mix.options) ? others : [mix, ...others].slice(0, MIXES_REMEMBERED),
  );
}
