// What has been entered for one game. The device stores it, and each change can be undone.

import { recall, remember } from "../storage.js";

/** A card is its rank and, where that matters, R or B for its colour.
 * @typedef {Record<string, string[] | number | boolean | null>} Values */

const CARD = /^(10|[2-9JQKAX])[RB]?$/;

export class Entry {
  #name;
  #values;
  #mostOpponents;
  /** @type {Values[]} */
  #earlier = [];

  /** @param {import("../protocol.js").GameKind} kind */
  constructor({ name, max_players }) {
    this.#name = `advice.${name}`;
    this.#values = recall(this.#name, /** @type {Values} */ ({}));
    this.#mostOpponents = max_players - 1;
  }

  /** @param {string} key */
  cards(key) {
    const value = this.#values[key];
    return Array.isArray(value) ? value.filter((card) => typeof card === "string" && CARD.test(card)) : [];
  }

  /** @param {string} key */
  count(key) {
    const value = this.#values[key];
    return typeof value === "number" ? value : null;
  }

  /** @param {string} key */
  isOn(key) {
    return this.#values[key] === true;
  }

  /** @param {string} key */
  isBlank(key) {
    return this.count(key) === null && !this.cards(key).length && !this.isOn(key);
  }

  /** The opponents' seats, from 1. */
  get opponents() {
    const length = Math.min(this.#mostOpponents, Math.max(1, this.count("opponents") ?? 1));
    return Array.from({ length }, (_, index) => index + 1);
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {Values} changes */
  change(changes) {
    this.#earlier.push(this.#values);
    this.#store({ ...this.#values, ...changes });
  }

  /** Clears all but the number of opponents, since the same people usually play the next game. */
  clear() {
    this.#earlier.push(this.#values);
    this.#store({ opponents: this.opponents.length });
  }

  undo() {
    this.#store(this.#earlier.pop() ?? this.#values);
  }

  toJSON() {
    return this.#values;
  }

  /** @param {Values} values */
  #store(values) {
    this.#values = values;
    remember(this.#name, values);
  }
}

/** `cards`, less one copy of each card in `gone`. @param {string[]} cards @param {string[]} gone */
export function without(cards, gone) {
  const rest = [...cards];
  for (const card of gone) if (rest.includes(card)) rest.splice(rest.indexOf(card), 1);
  return rest;
}
