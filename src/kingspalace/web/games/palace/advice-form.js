// What someone with real cards enters of Palace. Suits never matter.

import { without } from "../../advice/entry.js";
import { askForHandCount } from "../../advice/prompts.js";
import { rankOf } from "../../cards/names.js";
import { say } from "../../words.js";

/** @import { Entry, Values } from "../../advice/entry.js" */
/** @import { Field, Form } from "../../advice/forms.js" */
/** @import { Offer, RuleValues } from "../../protocol.js" */

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "X"];

/** @param {Offer} move */
const ranksOf = ({ cards = [] }) => cards.map(rankOf);

/** How many lie face up, and face down, after the deal. @param {RuleValues} options @returns {number} */
const rowOf = (options) => options.table_cards ?? 3;

/** Face-down cards are counted only once none is face up. @type {(entry: Entry, seat: number, row: number) => Field[]} */
function tableCards(entry, seat, row) {
  const key = `up${seat}`;
  /** @type {Field[]} */
  const fields = [
    {
      key,
      kind: "cards",
      label: say("Face up"),
      prompt: seat
        ? say("Tap the face-up cards of opponent {number}.", { number: seat })
        : say("Tap your face-up cards, if you have any."),
      most: row,
      isSkipped: () => entry.cards(key).length === row,
    },
    {
      key: `down${seat}`,
      kind: "count",
      label: say("Face down"),
      prompt: say("How many cards are face down?"),
    },
  ];
  return row ? fields.slice(0, entry.isBlank(key) ? 2 : 1) : [];
}

/** @param {Entry} entry @returns {Field[]} */
function centre(entry) {
  const top = entry.cards("pile").length;
  return [
    {
      key: "pile",
      kind: "cards",
      label: say("Top of the pile"),
      prompt: say("Tap the pile’s top card, then any more of that rank right under it."),
    },
    {
      key: "pileCount",
      kind: "count",
      label: say("Whole pile"),
      prompt: say("How many cards are in the whole pile? A guess will do."),
      usual: top,
      isSkipped: () => !top,
    },
    {
      key: "stock",
      kind: "count",
      label: say("Stock"),
      prompt: say("How many cards are in the stock? Guess, or tap Next if nothing has burned."),
    },
  ];
}

/** @type {(key: string, label: string, prompt: string) => Field} */
const remembered = (key, label, prompt) => ({ key, kind: "cards", label, prompt, isSkipped: () => true });

/** @type {Form} */
export const palaceForm = {
  keys: ({ jokers }) => (jokers ? RANKS : RANKS.slice(0, -1)),

  sections: (entry, options) => [
    {
      fields: [
        {
          key: "hand",
          kind: "cards",
          label: say("Your hand"),
          prompt: say("Tap each card in your hand."),
        },
        ...tableCards(entry, 0, rowOf(options)),
      ],
    },
    { fields: centre(entry) },
    ...entry.opponents.map((number) => ({
      title: say("Opponent {number}", { number }),
      fields: [
        /** @type {Field} */ ({
          key: `hand${number}`,
          kind: "count",
          label: say("In hand"),
          prompt: askForHandCount(number),
          isNeeded: true,
        }),
        ...tableCards(entry, number, rowOf(options)),
      ],
    })),
    {
      title: say("Cards that you remember"),
      isFolded: true,
      fields: [
        ...entry.opponents.map((number) =>
          remembered(
            `known${number}`,
            say("Opponent {number}", { number }),
            say("Tap any cards that opponent {number} picked up and still holds.", { number }),
          ),
        ),
        remembered("burned", say("Burned"), say("Tap any cards that you saw burn.")),
      ],
    },
  ],

  seen(entry, options) {
    /** @param {number} seat */
    function onTheTable(seat) {
      const row = rowOf(options);
      const faceUp = row ? entry.cards(`up${seat}`) : [];
      return { face_up: faceUp, face_down: faceUp.length || !row ? null : entry.count(`down${seat}`) };
    }
    return {
      hand: entry.cards("hand"),
      ...onTheTable(0),
      pile: entry.cards("pile").reverse(),
      pile_count: entry.count("pileCount"),
      stock: entry.count("stock"),
      burned: entry.cards("burned"),
      others: entry.opponents.map((seat) => ({
        hand: entry.count(`hand${seat}`),
        known: entry.cards(`known${seat}`),
        ...onTheTable(seat),
      })),
    };
  },

  picture: (_, move) => (move.cards?.length ? [ranksOf(move)] : []),

  /** The pile will have changed by the next turn, so it is asked for again. */
  played(entry, move) {
    const [hand, faceUp, cards] = [entry.cards("hand"), entry.cards("up0"), ranksOf(move)];
    /** @type {Record<string, Values>} */
    const changes = {
      play: hand.length ? { hand: without(hand, cards) } : { up0: without(faceUp, cards) },
      choose: { hand: without(hand, cards), up0: cards },
      pickup: { hand: [...hand, ...entry.cards("pile"), ...cards], up0: without(faceUp, cards) },
      flip: { down0: (entry.count("down0") ?? 1) - 1 },
    };
    return { changes: { ...changes[move.kind], pile: [], pileCount: null }, turnGoesOn: false };
  },
};
