// How a card such as "10H" is spelled, spoken and sorted.

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "X"];
/** @type {Record<string, string>} */
const RANK_NAMES = { J: "jack", Q: "queen", K: "king", A: "ace", X: "joker" };
/** @type {Record<string, string>} */
const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @param {string} card */
export const rankOf = (card) => (card === "X" ? card : card.slice(0, -1));

/** @param {string} card */
export const suitOf = (card) => card.slice(-1);

/** @param {string} card */
export const rankName = (card) => RANK_NAMES[rankOf(card)] ?? rankOf(card);

/** @param {string} card */
export const cardName = (card) => (card === "X" ? "joker" : `${rankName(card)} of ${SUIT_NAMES[suitOf(card)]}`);

/** @param {string[]} cards */
export const cardNames = (cards) => cards.map(cardName).join(", ");

/** @param {number} count */
export const cardCount = (count) => (count === 1 ? "1 card" : `${count} cards`);

/**
 * A sorted copy, lowest first.
 * @param {string[]} cards
 * @param {{acesLow?: boolean}} [options]
 */
export function sorted(cards, { acesLow = false } = {}) {
  const height = (/** @type {string} */ card) => (acesLow && card[0] === "A" ? -1 : RANKS.indexOf(rankOf(card)));
  return [...cards].sort((a, b) => height(a) - height(b) || a.localeCompare(b, "en"));
}
