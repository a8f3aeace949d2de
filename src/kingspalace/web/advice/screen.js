// "What should I play?": someone with real cards taps in what they can see, and gets each move's chance.

import { fetchGameList, post } from "../api.js";
import { h } from "../dom.js";
import { chooseGame, lastChoices } from "../home/last-choices.js";
import { focusOn, live, redraw } from "../live.js";
import { preferences } from "../preferences.js";
import { button, explain, iconButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { loadStyles } from "../ui/styles.js";
import { announce } from "../ui/toast.js";
import { paragraph, say } from "../words.js";
import { drawAnswer } from "./answer.js";
import { Entry } from "./entry.js";
import { drawSection } from "./fields.js";
import { FORMS } from "./forms.js";
import { cardKeys, deleteKey, numberKeys } from "./keypad.js";
import { drawSetup } from "./setup.js";
import { tileName } from "./tile.js";

/** @import { Advice, Offer, RuleValues } from "../protocol.js" */
/** @import { Values } from "./entry.js" */

const FIRST_FIELD = "hand";

/** @param {HTMLElement} root */
export async function show(root) {
  const [gameList] = await Promise.all([fetchGameList(), loadStyles("coach/coach-screen.css", "advice/advice.css")]);
  let { kind, chosen } = lastChoices(gameList);
  let entry = new Entry(kind);
  /** Empty until the server has said what the chosen rules are. @type {RuleValues} */
  let options = {};
  let active = FIRST_FIELD;
  /** @type {Advice | null} */
  let answer = null;
  let problem = "";
  /** Whether the entry is an earlier turn's, and untouched since. */
  let isFromEarlier = !entry.isBlank(FIRST_FIELD);
  /** @type {AbortController | null} */
  let asking = null;

  const form = () => FORMS[kind.name];
  const sections = () => form().sections(entry, options);
  const fields = () => sections().flatMap((section) => section.fields);
  const activeField = () => fields().find(({ key }) => key === active) ?? fields()[0];
  const missing = () => fields().find(({ key, isNeeded }) => isNeeded && entry.isBlank(key));

  /** The entry has changed, so the advice is out of date. @param {string} [key] the field to go on with */
  function edit(key = active) {
    asking?.abort();
    [active, answer, problem, asking, isFromEarlier] = [key, null, "", null, false];
    redraw();
    root.querySelector("[data-active]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Values} changes */
  function change(changes) {
    entry.change(changes);
    edit();
  }

  /** The fields that Next would go through. */
  function stillToCome() {
    const [all, { key }] = [fields(), activeField()];
    const later = all.slice(all.findIndex((field) => field.key === key) + 1);
    return later.filter((field) => field.kind !== "switch" && !field.isSkipped?.(entry));
  }

  function goOn() {
    const [following] = stillToCome();
    return following ? edit(following.key) : ask();
  }

  /** @param {string} card */
  function addCard(card) {
    const { key, add, most = Infinity } = activeField();
    const after = add?.(entry.cards(key), card) ?? [...entry.cards(key).slice(0, most - 1), card];
    change({ [key]: after });
    announce(tileName(card));
    if (after.length >= most) goOn();
  }

  /** @param {number} count */
  function setCount(count) {
    change({ [activeField().key]: count });
    goOn();
  }

  /** Backspace: removes the field's last card or its count, or goes back a field if this one is blank. */
  function rubOut() {
    const { key, kind: fieldKind } = activeField();
    if (!entry.isBlank(key)) return change({ [key]: fieldKind === "count" ? null : entry.cards(key).slice(0, -1) });
    const all = fields();
    const earlier = all.slice(
      0,
      all.findIndex((field) => field.key === key),
    );
    edit(earlier.reverse().find((field) => !entry.isBlank(field.key))?.key);
  }

  /** Any earlier answer stays in its place meanwhile, so that the keypad doesn't flash up between two moves. */
  async function ask() {
    const blank = missing();
    if (blank) {
      edit(blank.key);
      problem = blank.prompt ?? "";
      return redraw();
    }
    asking?.abort();
    const request = new AbortController();
    [asking, problem] = [request, ""];
    redraw();
    const seen = { game: kind.name, rules: chosen.rules, ...form().seen(entry, options) };
    const outcome = await post("advice", seen, request.signal).catch((/** @type {Error} */ error) => error);
    if (request !== asking) return;
    asking = null;
    [answer, problem] = outcome instanceof Error ? [null, explain(outcome)] : [outcome, ""];
    redraw();
    if (!answer) return;
    focusOn("#advice-moves", { preventScroll: true });
    root.querySelector(".advice-dock")?.scrollTo(0, 0);
    announce(paragraph(answer.moves[0].advice, answer.moves[0].reason));
  }

  /** @param {Offer} move */
  function play(move) {
    const { changes, turnGoesOn } = form().played(entry, move);
    entry.change(changes);
    if (turnGoesOn) return ask();
    backToKeys(FIRST_FIELD);
    isFromEarlier = true;
  }

  /** @param {string} [key] */
  function backToKeys(key) {
    edit(key);
    focusOn(".advice-actions > :nth-child(2)", { preventScroll: true });
  }

  async function learnRules() {
    const asked = chosen;
    // A failure can be ignored here: asking for advice shows why the rules were refused.
    const known = await post("rules", { game: kind.name, rules: chosen.rules }).catch(() => null);
    if (asked !== chosen || !known) return;
    options = known.options;
    redraw();
  }

  /** @param {string} game @param {import("../rules/picker.js").Chosen} [rules] */
  function choose(game, rules) {
    const isAnotherGame = game !== kind.name;
    chooseGame(game, rules);
    ({ kind, chosen } = lastChoices(gameList));
    if (isAnotherGame) [entry, options, active] = [new Entry(kind), {}, FIRST_FIELD];
    edit();
    learnRules();
  }

  function undo() {
    entry.undo();
    edit();
  }

  function clear() {
    entry.clear();
    edit(FIRST_FIELD);
  }

  function keypad() {
    const field = activeField();
    const asked = isFromEarlier
      ? say("Tap any cards that are new in your hand, then change whatever else is different.")
      : field.prompt;
    const words = asking ? say("Thinking…") : problem || asked;
    const keys = field.kind === "count" ? numberKeys(field.key, setCount) : cardKeys(form().keys(options), addCard);
    const isReady = !missing() && !stillToCome().some(({ kind, key }) => kind !== "pile" && entry.isBlank(key));
    const advise = { type: "button", class: isReady ? "button primary" : "button", "data-waiting": Boolean(asking) };
    return h(
      "section",
      { class: "advice-keypad", "aria-label": say("Keypad") },
      h("p", { class: problem ? "advice-prompt problem" : "advice-prompt", role: "status" }, words),
      h("div", { tabindex: -1 }, keys),
      h(
        "div",
        { class: "advice-actions" },
        deleteKey(rubOut),
        button(say("Next"), () => void goOn(), { class: isReady ? "" : "primary", "data-repeats": true }),
        h("button", { ...advise, onclick: () => asking ?? ask() }, say("Advise me")),
      ),
    );
  }

  function main() {
    const now = { games: gameList.games, kind, chosen, opponents: entry.opponents.length };
    const setup = drawSetup(now, choose, (opponents) => change({ opponents }));
    const context = { entry, active: answer ? null : activeField().key, select: edit, change };
    const sheet = sections().map((section) => drawSection(section, context));
    const moves =
      answer && drawAnswer(answer, { picture: (move) => form().picture(entry, move), play, edit: () => backToKeys() });
    return h(
      "main",
      {},
      h(
        "div",
        { class: "advice-table" },
        h("div", { class: "advice-setup" }, setup),
        h("div", { class: "advice-sheet", tabindex: -1 }, sheet),
      ),
      h("div", { class: "advice-dock" }, moves ? h("div", { inert: Boolean(asking) }, moves) : keypad()),
    );
  }

  root.classList.toggle("four-colour", preferences().fourColour);
  document.title = say("What should I play?");
  const header = () =>
    h(
      "header",
      {},
      h("a", { class: "button quiet", href: "#/", "aria-label": say("Go to the first screen") }, icon("close")),
      h("div", { class: "coach-title" }, h("h1", {}, document.title)),
      iconButton("undo", say("Undo"), undo, { "data-repeats": true, "aria-disabled": !entry.canUndo }),
      iconButton("trash", say("Clear the cards"), clear),
    );
  live(root, () => h("div", { class: "coach-screen advice" }, header(), main()));
  learnRules();
  return () => asking?.abort();
}
