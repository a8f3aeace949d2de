// How a card such as "10H" is spelled, spoken and sorted.

import { say, sayAs, sayCount, withCommas } from "../words.js";

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "X"];

/** @param {string} card */
export const rankOf = (card) => (card === "X" ? card : card.slice(0, -1));

/** @param {string} card */
export const suitOf = (card) => card.slice(-1);

/** What a card's corner shows: "7", or "K" or its like. @param {string} rank */
export const rankLetter = (rank) =>
  ({
    J: sayAs("the letter on a jack", "J"),
    Q: sayAs("the letter on a queen", "Q"),
    K: sayAs("the letter on a king", "K"),
    A: sayAs("the letter on an ace", "A"),
  })[rank] ?? rank;

/** @param {string} card */
export function rankName(card) {
  const rank = rankOf(card);
  /** @type {Record<string, string>} */
  const names = { J: say("jack"), Q: say("queen"), K: say("king"), A: say("ace"), X: say("joker") };
  return names[rank] ?? rank;
}

/** "7s", "jacks" @param {string} card */
function pluralRankName(card) {
  const rank = rankOf(card);
  /** @type {Record<string, string>} */
  const names = { J: say("jacks"), Q: say("queens"), K: say("kings"), A: say("aces"), X: say("jokers") };
  return names[rank] ?? sayAs("several cards of a number", "{rank}s", { rank });
}

/** Cards of one rank: "7", or "two 7s". @param {string[]} cards */
export function rankGroupName(cards) {
  if (cards.length === 1) return rankName(cards[0]);
  const values = { count: cards.length, ranks: pluralRankName(cards[0]) };
  const few = [say("two {ranks}", values), say("three {ranks}", values), say("four {ranks}", values)];
  return few[cards.length - 2] ?? sayCount("{count} {ranks}", "{count} {ranks}", values);
}

/** @param {string} card */
export function cardName(card) {
  const rank = rankName(card);
  switch (suitOf(card)) {
    case "C":
      return say("{rank} of clubs", { rank });
    case "D":
      return say("{rank} of diamonds", { rank });
    case "H":
      return say("{rank} of hearts", { rank });
    case "S":
      return say("{rank} of spades", { rank });
    default:
      return rank;
  }
}

/** "Q♥", for a card that has a suit. @param {string} card */
export const faceOf = (card) => rankLetter(rankOf(card)) + "♣♦♥♠"["CDHS".indexOf(suitOf(card))];

/** Screen readers say "black diamond suit" for ♦, or nothing. @param {string} sentence */
export const withCardsSpelled = (sentence) =>
  sentence.replace(/([\p{L}\d]+)([♣♦♥♠])/gu, (written, letter, suit) => {
    const rank = RANKS.find((it) => rankLetter(it) === letter);
    return rank ? cardName(rank + "CDHS"["♣♦♥♠".indexOf(suit)]) : written;
  });

/** @param {string[]} cards */
export const cardNames = (cards) => withCommas(...cards.map(cardName));

/** @param {number} count */
export const cardCount = (count) => sayCount("{count} card", "{count} cards", { count });

/** @param {string} power */
export const powerName = (power) =>
  ({
    reset: sayAs("a card’s power", "reset"),
    burn: sayAs("a card’s power", "burn"),
    transparent: sayAs("a card’s power", "transparent"),
    lower: sayAs("a card’s power", "lower"),
    skip: sayAs("a card’s power", "skip"),
    reverse: sayAs("a card’s power", "reverse"),
    anytime: sayAs("a card’s power", "goes on anything"),
    again: sayAs("a card’s power", "play again"),
    give: sayAs("a card’s power", "gives the pile"),
  })[power] ?? power;

/**
 * A sorted copy, lowest first.
 * @param {string[]} cards
 * @param {{acesLow?: boolean}} [options]
 */
export function sorted(cards, { acesLow = false } = {}) {
  const height = (/** @type {string} */ card) => (acesLow && card[0] === "A" ? -1 : RANKS.indexOf(rankOf(card)));
  return [...cards].sort((a, b) => height(a) - height(b) || a.localeCompare(b, "en"));
}
