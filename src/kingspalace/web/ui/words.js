// Small pieces of English.

/** @param {string} word */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** The options of a choice between plain words. @param {string[]} words @returns {[string, string][]} */
export const labelled = (words) => words.map((word) => [word, capital(word)]);

/** "Ann, Ben and Cy" @param {string[]} names */
export const listOf = (names) => new Intl.ListFormat("en-GB").format(names);

/** "1 win", "2 wins" @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Places run from 1 to 10. @param {number} place */
export const ordinal = (place) => place + (["st", "nd", "rd"][place - 1] ?? "th");

/** "5 minutes ago" @param {number} time in Unix seconds */
export function ago(time) {
  const minutes = Math.floor((Date.now() / 1000 - time) / 60);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${counted(minutes, "minute")} ago`;
  if (minutes < 24 * 60) return `${counted(Math.floor(minutes / 60), "hour")} ago`;
  return new Date(time * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
}
