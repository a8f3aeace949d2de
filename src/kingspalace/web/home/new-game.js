// Choosing a game, and dealing it: at once against bots, or at a table for the family.

import { backend, post } from "../api.js";
import { cardElement } from "../cards/card.js";
import { h } from "../dom.js";
import { gameSummary } from "../games/summaries.js";
import { once } from "../live.js";
import { botPace } from "../preferences.js";
import { rulesPicker } from "../rules/picker.js";
import { recall, remember } from "../storage.js";
import { button, choice, iconButton, setting } from "../ui/controls.js";
import { askName } from "../ui/dialog.js";
import { levelChoices } from "../ui/labels.js";
import { say, sayAs, sayCount } from "../words.js";
import { joinByCode } from "./join-by-code.js";
import { chooseGame, lastChoices } from "./last-choices.js";

/** @import { GameKind, GameList } from "../protocol.js" */

/** @param {GameKind} kind */
const tile = ({ name, title }) => [
  h(
    "span",
    { class: "fan", "aria-hidden": true },
    once(`emblem ${name}`, () => gameSummary(name).emblem.map((card) => cardElement(card))),
  ),
  h("b", {}, title),
];

/** @param {GameList} gameList @param {Omit<import("../protocol.js").NewTable, "game">} table */
async function open(gameList, table) {
  const { kind, chosen } = lastChoices(gameList);
  const { code } = await post("tables", {
    game: kind.name,
    rules: chosen.rules,
    rules_name: chosen.name,
    speed: botPace(),
    ...recall("likeness", {}),
    ...table,
  });
  location.hash = `#/t/${code}`;
}

/** @param {GameList} gameList */
export function playBots(gameList) {
  const { opponents, level } = lastChoices(gameList);
  return open(gameList, { name: recall("name", "") || undefined, bots: Array(opponents).fill(level), deal: true });
}

/** @param {GameList} gameList */
function playFamily(gameList) {
  const detail = backend.oneDevice
    ? say("Everyone shares this device, and passes it round.")
    : say("You get a link, a QR code and a short code. Everyone else joins from their own phone, or shares yours.");
  askName(
    {
      title: say("Play with family"),
      label: say("Your name"),
      verb: say("Open a table"),
      value: recall("name", ""),
      detail,
    },
    async (name) => {
      await open(gameList, { name });
      remember("name", name);
    },
  );
}

/** @param {GameList} gameList */
export function newGame(gameList) {
  const { kind, chosen, opponents, fewest, most, level } = lastChoices(gameList);
  const preset = kind.presets.slice(1).find(({ name }) => name === chosen.rules);
  /** @type {(name: "minus" | "plus", label: string, to: number) => HTMLElement} */
  const step = (name, label, to) =>
    iconButton(name, label, () => remember("opponents", to), {
      "data-repeats": true,
      "aria-disabled": to < fewest || to > most,
    });
  const stepper = [
    step("minus", say("Fewer opponents"), opponents - 1),
    h("output", { "aria-label": say("Opponents") }, sayCount("{count} bot", "{count} bots", { count: opponents })),
    step("plus", say("More opponents"), opponents + 1),
  ];
  const rules = rulesPicker(kind, chosen, opponents + 1, (rules) => chooseGame(kind.name, rules));
  // A bot that plays at random is for experiments, and no fun to sit down with.
  const levels = gameList.levels.filter((level) => level !== "random");
  return h(
    "section",
    { class: "new-game", "aria-label": say("New game") },
    h(
      "div",
      {},
      choice(
        say("Game"),
        gameList.games.map((kind) => [kind.name, tile(kind)]),
        kind.name,
        chooseGame,
        "games",
      ),
      h("p", { class: "soft blurb" }, preset?.sentence ?? kind.blurb),
    ),
    h(
      "div",
      { class: "panel stack" },
      setting(say("Against"), h("div", { class: "stepper" }, stepper)),
      setting(
        say("Level"),
        choice(say("Level"), levelChoices(levels), level, (level) => remember("level", level)),
      ),
      h("div", {}, setting(say("Rules"), rules)),
      h(
        "div",
        { class: "start" },
        button(sayAs("start a game", "Play"), () => playBots(gameList), { class: "primary large" }),
        h(
          "div",
          { class: "cluster" },
          button(say("Play with family"), () => playFamily(gameList)),
          button(say("Join by code"), joinByCode),
        ),
      ),
    ),
  );
}
