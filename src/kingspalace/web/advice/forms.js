// What each game asks of someone with real cards, by the game's name in the engine.

import { kingsCornerForm } from "../games/kings-corner/advice-form.js";
import { palaceForm } from "../games/palace/advice-form.js";

/** @import { Offer, RuleValues } from "../protocol.js" */
/** @import { Entry, Values } from "./entry.js" */

/**
 * One thing to enter: cards, a count or a switch.
 * @typedef {object} Field
 * @property {string} key
 * @property {"cards" | "pile" | "count" | "switch"} kind a pile's cards overlap, and its label is only spoken
 * @property {string} label
 * @property {string} [prompt]
 * @property {number} [most] the number of cards at which the next field is asked for
 * @property {(cards: string[], card: string) => string[]} [add] what a tapped card makes of it, if not one more
 * @property {number} [usual] the count until another is entered
 * @property {boolean} [isNeeded] whether there can be no advice while it is blank
 * @property {(entry: Entry) => boolean} [isSkipped] whether Next passes over it
 */

/** @typedef {{title?: string, fields: Field[], isFolded?: boolean}} Section */

/**
 * @typedef {object} Form
 * @property {(options: RuleValues) => string[]} keys the cards on the keypad
 * @property {(entry: Entry, options: RuleValues) => Section[]} sections
 * @property {(entry: Entry, options: RuleValues) => object} seen the entry, as `POST advice` takes it
 * @property {(entry: Entry, move: Offer) => string[][]} picture the cards that move, and any pile that they go on
 * @property {(entry: Entry, move: Offer) => {changes: Values, turnGoesOn: boolean}} played
 */

/** @type {Record<string, Form>} */
export const FORMS = { "kings-corner": kingsCornerForm, palace: palaceForm };
