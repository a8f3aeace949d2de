// The first screen.

import { backend, fetchGameList, get } from "../api.js";
import { h } from "../dom.js";
import { live, redraw } from "../live.js";
import { icon } from "../ui/icons.js";
import { languageButton } from "../ui/language-button.js";
import { loadStyles } from "../ui/styles.js";
import { say } from "../words.js";
import { carryOn, finishedGames, yourTables } from "./history.js";
import { newGame } from "./new-game.js";
import { waysIn } from "./ways-in.js";

/** Games after which a player is no longer asked whether they are new. */
const SETTLED_IN = 3;
const ASK_EVERY_MS = 15_000;

/** @param {import("../protocol.js").GameList} gameList @param {boolean} isNew */
const learning = ({ games }, isNew) =>
  h(
    "section",
    { class: "panel stack", "aria-label": say("Learn") },
    isNew && h("h2", {}, say("New to these games?")),
    isNew && h("p", { class: "soft" }, say("Learn either one in three minutes, by playing.")),
    h(
      "div",
      { class: "cluster" },
      games.map(({ name, title }) =>
        h("a", { class: "button", href: `#/learn/${name}` }, say("Learn {game}", { game: title })),
      ),
    ),
  );

/** @param {HTMLElement} root */
export async function show(root) {
  const [gameList, open, finished, latest] = await Promise.all([
    fetchGameList(),
    get("tables"),
    get("finished/latest"),
    get("progress/latest"),
    loadStyles("home/home.css"),
  ]);
  const isNew = finished.games.length < SETTLED_IN;
  live(root, () =>
    h(
      "div",
      { class: "home" },
      h("header", {}, h("h1", { translate: "no" }, "Kings", icon("crown"), " Palace")),
      h(
        "main",
        { class: "stack" },
        carryOn(gameList, open.tables),
        newGame(gameList),
        waysIn(gameList, latest),
        h(
          "div",
          { class: "home-more" },
          h("div", { class: "stack" }, learning(gameList, isNew), yourTables(gameList, open)),
          finishedGames(gameList, finished),
        ),
      ),
      h("footer", {}, languageButton("quiet"), backend.firstScreen()),
    ),
  );

  /** A phone may show the same page again tomorrow, and someone may have moved at a kept table. */
  async function renew() {
    if (document.hidden) return;
    if (open.tables.some((table) => table.kept)) Object.assign(open, await get("tables").catch(() => ({})));
    redraw();
  }
  document.addEventListener("visibilitychange", renew);
  const asking = setInterval(renew, ASK_EVERY_MS);
  return () => {
    document.removeEventListener("visibilitychange", renew);
    clearInterval(asking);
  };
}
