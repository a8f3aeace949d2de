// "What will this change?": the lab's findings, inside the rule editor. The server words and rounds everything.

import { post } from "../api.js";
import { fill, h } from "../dom.js";
import { bullets, button, explain } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { paragraph, say, sayCount } from "../words.js";

/** @import { Forecast, LabFigure } from "../protocol.js" */

/** The question's button, and under it the answer, for as long as the rules stay the same. @param {import("../rules/draft.js").Draft} draft */
export function createForecast(draft) {
  const words = h("div", { class: "stack", role: "status" });
  const details = h("div", { class: "stack" });
  const panel = h("div", { class: "forecast callout stack", hidden: true }, words, details);
  /** The rules that the panel is about, and the way to call their question off. @type {{rules: string, asking: AbortController} | null} */
  let question = null;

  function stop() {
    question?.asking.abort();
    question = null;
    panel.hidden = true;
  }

  /** @param {HTMLElement[]} said @param {HTMLElement[]} [more] */
  function show(said, more = []) {
    panel.hidden = false;
    fill(words, said);
    fill(details, more);
    words.scrollIntoView({ block: "nearest" });
  }

  async function ask() {
    const { game, options } = await draft.accepted();
    if (question && !question.asking.signal.aborted) return words.scrollIntoView({ block: "nearest" });
    const { players } = draft;
    const asking = new AbortController();
    question = { rules: JSON.stringify(options), asking };
    show([h("p", { class: "forecast-waiting" }, say("Bots are trying these rules out…"))]);
    // Not awaited, so that the button is free for the next question.
    post("lab", { game, rules: options, players }, asking.signal).then(
      (answer) => asking.signal.aborted || show(findings(answer, players), workings(answer)),
      (error) => {
        if (asking.signal.aborted) return;
        show([h("p", { class: "problem" }, explain(error))]);
        asking.abort();
      },
    );
  }

  return {
    element: h("div", { class: "stack" }, button([icon("chart"), say("What will this change?")], ask), panel),
    update() {
      if (question?.rules !== JSON.stringify(draft.options)) stop();
    },
    stop,
  };
}

/** @param {Forecast} forecast */
const isComparison = (forecast) => forecast.figures.some((figure) => figure.these !== null);

/** @param {Forecast} forecast @param {number} count of players */
function heading(forecast, count) {
  if (!forecast.measured) return say("The bots can’t measure this");
  return isComparison(forecast)
    ? sayCount(
        "Compared with the standard rules, for {count} player",
        "Compared with the standard rules, for {count} players",
        { count },
      )
    : sayCount("The standard rules, for {count} player", "The standard rules, for {count} players", { count });
}

/** @param {Forecast} forecast @param {number} players */
const findings = (forecast, players) => [h("h4", {}, heading(forecast, players)), bullets(forecast.summary)];

/** The figures, what their words mean, and where they come from. @param {Forecast} forecast */
function workings(forecast) {
  if (!forecast.measured) return [];
  const [count, compared] = [forecast.games, isComparison(forecast)];
  const deals = compared
    ? sayCount("From {count} deal, played both ways.", "From {count} deals, each played both ways.", { count })
    : sayCount("From {count} deal.", "From {count} deals.", { count });
  const terms = forecast.terms.flatMap(({ term, meaning }) => [h("dt", {}, term), h("dd", {}, meaning)]);
  return [
    h(
      "div",
      {},
      figures(forecast.figures, compared),
      h("details", {}, h("summary", {}, say("What the words mean")), h("dl", {}, terms)),
    ),
    h("p", { class: "forecast-note" }, paragraph(deals, ...forecast.caveats)),
  ];
}

/** @param {LabFigure[]} rows @param {boolean} compared */
function figures(rows, compared) {
  const headings = [say("Figure"), say("Standard"), ...(compared ? [say("These rules")] : [])];
  const row = (/** @type {LabFigure} */ { label, standard, these, change }) =>
    h("tr", {}, h("th", { scope: "row" }, label), cell(standard, 0), these !== null && cell(these, change));
  return h(
    "details",
    {},
    h("summary", {}, say("All the figures")),
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          headings.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h("tbody", {}, rows.map(row)),
    ),
    compared && h("p", { class: "forecast-note" }, say("An arrow marks a change that is more than luck.")),
  );
}

/** @param {string} written a value and its margin @param {number} change */
function cell(written, change) {
  const [value, margin] = written.split(" ");
  const [arrow, meaning] = change > 0 ? ["▲", say("Higher:")] : ["▼", say("Lower:")];
  return h(
    "td",
    { class: change !== 0 && "changed" },
    change !== 0 && h("span", { role: "img", "aria-label": meaning }, arrow),
    value,
    " ",
    h("small", {}, margin),
  );
}
