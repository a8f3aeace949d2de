// The chance of winning, move by move. A tap on it goes to that move.

import { h, svg } from "../../dom.js";
import { percentage, say, sayAs } from "../../words.js";
import { percent } from "../chances.js";

/** @type {(look: string, labels: string[]) => HTMLElement} */
const axis = (look, labels) =>
  h(
    "div",
    { class: look },
    labels.map((label) => h("span", {}, label)),
  );

/** @param {number[]} chances */
function describe(chances) {
  if (!chances.length) return say("Chance of winning, move by move");
  const [first, low, high] = [chances[0], Math.min(...chances), Math.max(...chances)].map(percent);
  const values = { first, low, high };
  return say("Chance of winning, move by move: {first} at the deal, {low} at worst and {high} at best", values);
}

/** @type {(review: import("../../protocol.js").Review | null, moves: number, shown: number, onPick: (at: number) => void) => HTMLElement} */
export function chart(review, moves, shown, onPick) {
  const { chances = [], mistakes = [], key_decisions: keys = [] } = review ?? {};
  const span = Math.max(1, moves);
  const left = (/** @type {number} */ at) => `left:${(at / span) * 100}%`;
  const path = `M${chances.map((chance, at) => `${at} ${100 - chance * 100}`).join("L")}`;
  const curve = review && [
    svg("path", { class: "chart-area", d: `${path}V100H0Z` }),
    svg("path", { class: "chart-line", d: path }),
  ];
  const minor = mistakes.filter(({ at }) => !keys.some((key) => key.at === at));
  const marks = [...minor, ...[...keys].reverse()].map((decision) => {
    const rank = keys.indexOf(decision) + 1;
    const style = `${left(decision.at)};bottom:${chances[decision.at] * 100}%`;
    return h("span", { class: `decision-mark ${decision.mistake ? "mistake" : ""}`, style }, rank > 0 && rank);
  });
  /** @param {MouseEvent & {currentTarget: Element}} event */
  function onclick({ currentTarget: plot, clientX }) {
    const { x, width } = plot.getBoundingClientRect();
    onPick(Math.max(0, Math.min(moves, Math.round(((clientX - x) / width) * span))));
  }
  return h(
    "div",
    { key: "chart", class: "chart", role: "img", "aria-label": describe(chances.slice(0, span)) },
    axis("chart-chances", [1, 0.5, 0].map(percentage)),
    h(
      "div",
      { class: "chart-plot", onclick },
      svg("svg", { viewBox: `0 0 ${span} 100`, preserveAspectRatio: "none" }, curve),
      h("span", { class: "chart-cursor", style: left(shown) }),
      h("div", {}, marks),
    ),
    axis("chart-moves", [sayAs("the start of a game", "Deal"), say("Move {number}", { number: moves })]),
  );
}
