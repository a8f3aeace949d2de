// What a King's Corner player's taps mean. It only chooses among the offers, or sends what was tried for the engine to refuse.

import { lightsMoves } from "../../board/guidance.js";

/** @import { Offer } from "../../protocol.js" */
/** @import { KingsCornerContext } from "./kings-corner.js" */

/**
 * What lasts from one drawing to the next.
 * @typedef {object} Memory
 * @property {{pile: string, at: number}} [landed] where one tap last sent something
 * @property {{offers: Offer[], piles: Record<string, string[]>, ended: boolean}} [missed] what could still
 *   have been played when the player asked to end the turn
 */

/** For this many milliseconds after a one-tap move, a tap on its pile may be a habit from two-tap moves. */
const HABIT_MS = 1000;

/** The card or pile that a move picks up. @type {(offer: Offer | null) => string | undefined} */
export const sourceOf = (offer) => offer?.source ?? offer?.cards?.[0];

/** @param {string} pile */
export const isCorner = (pile) => pile.length === 2;

export class Moves {
  /** @param {KingsCornerContext} context @param {Memory} memory */
  constructor(context, memory) {
    const { view, dragged, picked } = context;
    this.context = context;
    this.memory = memory;
    this.myTurn = view.seat !== null && view.to_move === view.seat;
    this.offers = this.myTurn ? context.offers : [];
    /** The offers that may be lit up for the player. */
    this.lit = lightsMoves(context) ? this.offers : [];
    /** The card or pile that is picked or being dragged. */
    this.chosen = [dragged?.key, ...picked].find((key) => key && (view.hand.includes(key) || view.piles[key]?.length));
    if (memory.missed && !this.myTurn) memory.missed.ended = true;
  }

  /** @param {string} source */
  isReady(source) {
    return this.lit.some((offer) => sourceOf(offer) === source);
  }

  /** @param {string} pile */
  isWanted(pile) {
    return this.lit.some((offer) => offer.target === pile && sourceOf(offer) === this.chosen);
  }

  /** The missed moves that could still be made. A new turn begins with nothing lit. */
  get missed() {
    const { offers = [], piles = {}, ended } = this.memory.missed ?? {};
    if (ended && this.myTurn) return [];
    const isSame = (pile = "") => this.context.view.piles[pile]?.join() === piles[pile]?.join();
    return this.#distinct(offers.filter(({ source, target }) => isSame(source) && isSame(target)));
  }

  /** Junior's ghost on a pile is this move's card. @param {string} pile */
  ghostOn(pile) {
    if (this.context.guidance !== "junior") return undefined;
    const offers = this.#distinct(this.lit.filter((offer) => !this.chosen || sourceOf(offer) === this.chosen));
    const here = offers.filter(({ target }) => target === pile);
    return here.find(({ move }) => move === this.context.hint?.move) ?? here[0];
  }

  /** Empty corners are one place, and so are empty sides. @param {Offer[]} offers */
  #distinct(offers) {
    const { piles } = this.context.view;
    const place = (/** @type {Offer} */ { target = "" }) => (piles[target]?.length ? target : isCorner(target));
    return offers.filter(
      (offer) => offer === offers.find((other) => sourceOf(other) === sourceOf(offer) && place(other) === place(offer)),
    );
  }

  /** A tap on a card in the hand, or on a pile that is not being played to. @param {string} source */
  tap(source) {
    const { hint, pick } = this.context;
    const { landed } = this.memory;
    // A hint's arrow may point at one empty corner of several.
    const offers = [...this.lit].sort((a, b) => Number(b.move === hint?.move) - Number(a.move === hint?.move));
    const places = this.#distinct(offers.filter((offer) => sourceOf(offer) === source));
    const isHabit = landed?.pile === source && performance.now() - landed.at < HABIT_MS;
    if (places.length === 1 && !isHabit) this.#makeAtOnce(places[0]);
    else pick(this.chosen === source ? [] : [source]);
  }

  /** @param {string} pile */
  tapPile(pile) {
    const ghost = this.ghostOn(pile);
    if (!this.myTurn) return;
    if (this.chosen && this.chosen !== pile) this.place(pile);
    else if (ghost) this.#makeAtOnce(ghost);
    else if (this.context.view.piles[pile].length) this.tap(pile);
  }

  /** Sends what is chosen to a pile. @param {string} pile */
  place(pile) {
    const { chosen } = this;
    if (!chosen) return;
    this.memory.missed = undefined;
    this.context.send(`${chosen in this.context.view.piles ? "move" : "play"} ${chosen} ${pile}`, [chosen]);
  }

  /** @param {Offer} offer */
  #makeAtOnce(offer) {
    this.memory.missed = undefined;
    this.memory.landed = { pile: offer.target ?? "", at: performance.now() };
    this.context.send(offer.move, [sourceOf(offer) ?? ""]);
  }

  end() {
    const { guidance, view, send } = this.context;
    const offers = this.offers.filter(({ kind }) => kind !== "end");
    const hasMissed = guidance === "sharp_eyes" && offers.length > 0;
    this.memory.missed = hasMissed ? { offers, piles: view.piles, ended: false } : undefined;
    send("end", ["end"]);
  }
}
