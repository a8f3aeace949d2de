// What someone with real cards enters of King's Corner. Only ranks and colours matter, and only a pile's two ends.

import { without } from "../../advice/entry.js";
import { askForHandCount } from "../../advice/prompts.js";
import { rankOf } from "../../cards/names.js";
import { say } from "../../words.js";

/** @import { Offer } from "../../protocol.js" */
/** @import { Values } from "../../advice/entry.js" */
/** @import { Field, Form } from "../../advice/forms.js" */

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SIDES = ["N", "E", "S", "W"];
const CORNERS = ["NE", "SE", "SW", "NW"];

/** @param {string} card */
const height = (card) => RANKS.indexOf(rankOf(card));

/** The cards of a move, as they were entered. @param {Offer} move */
const byColour = ({ cards = [] }) => cards.map((card) => rankOf(card) + (/[DH]$/.test(card) ? "R" : "B"));

/** Adds a tapped card to a pile's ends, in either order. A third is the new top or, if too high, a new pile.
 * @type {(ends: string[], card: string) => string[]} */
function withEnd([bottom, top], card) {
  if (!bottom || height(card) === height(bottom)) return [card];
  if (height(card) < height(bottom)) return [bottom, card];
  return top ? [card] : [card, bottom];
}

/** @type {(key: string, index: number) => Field} */
const side = (key, index) => ({
  key,
  kind: "pile",
  label: say("Side {number}", { number: index + 1 }),
  prompt: say("Tap this side’s bottom card, then its top card or Next."),
  most: 2,
  add: withEnd,
});

/** @type {(key: string, index: number) => Field} */
const corner = (key, index) => ({
  key,
  kind: "pile",
  label: say("Corner {number}", { number: index + 1 }),
  prompt: say("Tap this corner’s top card, or Next if there are no more."),
  most: 1,
  isSkipped: (entry) => index > 0 && entry.isBlank(CORNERS[index - 1]) && entry.isBlank(key),
});

/** @type {(seat: number) => Field} */
const opponent = (seat) => ({
  key: `hand${seat}`,
  kind: "count",
  label: say("Opponent {number}", { number: seat }),
  prompt: askForHandCount(seat),
  isNeeded: true,
});

/** @type {Form} */
export const kingsCornerForm = {
  keys: () => ["R", "B"].flatMap((colour) => RANKS.map((rank) => rank + colour)),

  sections: (entry, { draw }) => [
    {
      fields: [
        {
          key: "hand",
          kind: "cards",
          label: say("Your hand"),
          prompt: draw === "start" ? say("Draw, then tap each card in your hand.") : say("Tap each card in your hand."),
          isNeeded: true,
        },
      ],
    },
    { title: say("Sides"), fields: SIDES.map(side) },
    { title: say("Corners"), fields: CORNERS.map(corner) },
    { title: say("Cards in hand"), fields: entry.opponents.map(opponent) },
    {
      title: say("This turn"),
      isFolded: true,
      fields: [
        { key: "moved", kind: "switch", label: say("I have already moved") },
        {
          key: "passes",
          kind: "count",
          label: say("Passes"),
          prompt: say("With the stock empty, how many players in a row have just passed?"),
          usual: 0,
          isSkipped: () => true,
        },
      ],
    },
  ],

  seen: (entry) => ({
    hand: entry.cards("hand"),
    sides: SIDES.map((key) => entry.cards(key)),
    corners: CORNERS.map((key) => entry.cards(key)),
    others: entry.opponents.map((seat) => entry.count(`hand${seat}`)),
    moved: entry.isOn("moved"),
    passes: entry.count("passes") ?? 0,
  }),

  picture: (entry, move) =>
    move.target ? [move.source ? entry.cards(move.source) : byColour(move), entry.cards(move.target)] : [],

  played(entry, move) {
    const { source, target } = move;
    if (!target) return { changes: { moved: false, passes: null }, turnGoesOn: false };
    const hand = without(entry.cards("hand"), byColour(move));
    const pile = [...entry.cards(target), ...(source ? entry.cards(source) : byColour(move))];
    const ends = pile.filter((_, index) => index === pile.length - 1 || (index === 0 && SIDES.includes(target)));
    /** @type {Values} */
    const changes = { hand, [target]: ends, ...(source && { [source]: [] }), moved: hand.length > 0, passes: null };
    return { changes, turnGoesOn: hand.length > 0 };
  },
};
