// This device's past: tables to go back to, and finished games with a tally of wins.

import { get, request } from "../api.js";
import { today, written } from "../daily/dates.js";
import { h } from "../dom.js";
import { titleOf } from "../games/summaries.js";
import { once } from "../live.js";
import { button, iconButton } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { downloadRecord } from "../ui/files.js";
import { icon } from "../ui/icons.js";
import { ago, dateFormat, listed, ordinal, say, sayCount, sayParts, withDots } from "../words.js";

/** @import { Daily, FinishedGame, FinishedGames, GameList, ListedTable, TableList, Tally } from "../protocol.js" */

const AT_FIRST = 4;
const MOST_ON_TOP = 2;

/** @type {(daily: Daily, game: string) => string} */
function nameOfDeal({ date, first_try: isFirst }, game) {
  const earlier = say("The deal of {date}", { date: written(date, { dateStyle: "medium" }) });
  return withDots(!isFirst && say("Practice"), date === today() ? say("Today’s deal") : earlier, game);
}

/** @type {(table: ListedTable, game: string) => string} */
function describeTable({ phase, match_goes_on: goesOn, daily }, game) {
  if (daily) return nameOfDeal(daily, game);
  if (goesOn && phase !== "playing") return say("{game}, a match under way", { game });
  if (phase === "lobby") return say("{game}, not yet dealt", { game });
  return phase === "playing" ? say("{game}, in play", { game }) : say("{game}, between games", { game });
}

/** @param {{expires?: number}} stored */
const savedUntil = ({ expires }) =>
  expires ? say("saved until {date}", { date: dateFormat({ dateStyle: "medium" }).format(expires * 1000) }) : null;

/** @param {string} title @param {string} detail */
const label = (title, detail) => h("span", { class: "entry-label" }, h("b", {}, title), h("small", {}, detail));

/** @param {string} title @param {import("../dom.js").Child[]} content */
const section = (title, ...content) =>
  h("section", { class: "panel stack", "aria-label": title, tabindex: -1 }, h("h2", {}, title), content);

/**
 * A list that starts short.
 * @template Item
 * @param {string} name
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} draw
 * @param {(wanted: number) => unknown} [fetchMore]
 */
function shortList(name, items, draw, fetchMore) {
  const list = once(name, () => ({ shown: AT_FIRST }));
  async function showMore() {
    await fetchMore?.(list.shown + 20);
    list.shown += 20;
  }
  return h(
    "div",
    { class: "stack" },
    h("ul", { class: "plain" }, items.slice(0, list.shown).map(draw)),
    items.length > list.shown && button(say("Show more"), showMore, { class: "quiet" }),
  );
}

/** What a table wants this device to know, if anything. @param {ListedTable} table */
function summons({ lost, your_move: yourMove, requests: count, waiting }) {
  if (lost) return say("Your place went to another device");
  if (yourMove) return say("Your move");
  if (count) return sayCount("Someone asks to be let in", "{count} people ask to be let in", { count });
  return waiting ? say("Waiting to be let in") : null;
}

/** @param {ListedTable} table @param {string} game @param {string} [title] for an ordinary table with no summons */
function tableLabel(table, game, title = describeTable(table, game)) {
  const { kept, crown = [], phase, names, daily } = table;
  const [wanted, when] = [summons(table), withDots(ago(table.updated), savedUntil(table))];
  if (wanted) return label(wanted, withDots(kept, daily ? nameOfDeal(daily, game) : game, when));
  if (!kept) return label(title, withDots(listed(names), when));
  const values = { names: listed(crown), count: crown.length };
  const crowned = sayCount("{names} wears the crown", "{names} share the crown", values);
  return label(kept, withDots(crown.length && phase !== "playing" ? crowned : describeTable(table, game), when));
}

/** The tables with a summons, and a game to carry on; or else one kept table. @param {ListedTable[]} tables */
function mostPressing(tables) {
  const current = tables.find((it) => !it.kept && !summons(it) && (it.phase === "playing" || it.match_goes_on));
  const summoning = tables.filter(summons).sort((a, b) => Number(!a.lost) - Number(!b.lost));
  const pressing = [...summoning, ...(current ? [current] : [])];
  return pressing.length ? pressing.slice(0, MOST_ON_TOP) : tables.filter((table) => table.kept).slice(0, 1);
}

/** @param {GameList} gameList @param {ListedTable[]} tables */
export function carryOn(gameList, tables) {
  /** @param {ListedTable} table */
  function banner(table) {
    const game = titleOf(gameList, table.game);
    const isUrgent = table.lost || table.your_move;
    return h(
      "a",
      { key: table.code, class: isUrgent ? "button primary carry-on" : "button carry-on", href: `#/t/${table.code}` },
      icon(table.kept && !isUrgent ? "crown" : "play"),
      tableLabel(table, game, say("Carry on with {game}", { game })),
    );
  }

  return h("div", { class: "stack" }, mostPressing(tables).map(banner));
}

/** @param {GameList} gameList @param {TableList} open */
export function yourTables(gameList, open) {
  /** @param {ListedTable} table */
  async function leave(table) {
    const { leaveTable } = await import("./leave.js");
    if (!(await leaveTable(table, titleOf(gameList, table.game)))) return;
    open.tables = open.tables.filter(({ code }) => code !== table.code);
  }

  /** @param {ListedTable} table */
  function entry(table) {
    const { code, kept, lost, waiting } = table;
    const showStats = async () => (await import("../kept/stats.js")).openStats(code);
    return h(
      "li",
      { class: "entry", key: code },
      h("a", { href: `#/t/${code}`, key: "link" }, tableLabel(table, titleOf(gameList, table.game))),
      kept && (lost || !waiting)
        ? !lost && iconButton("trophy", say("The records of {table}", { table: kept }), showStats)
        : iconButton("trash", say("Leave table {code}", { code }), () => leave(table)),
    );
  }

  const keptFirst = [...open.tables].sort((a, b) => Number(!a.kept) - Number(!b.kept));
  return keptFirst.length > 0 && section(say("Your tables"), shortList("tables", keptFirst, entry));
}

/** @param {FinishedGame} game */
function describeGame({ names, seats, result, outcome }) {
  const first = names.filter((_, seat) => result.places[seat] === 1);
  if (outcome === null) {
    const values = { names: listed(first) };
    return first.length > 1 ? say("{names} tied", values) : say("{names} won", values);
  }
  if (outcome === "tied") return say("You tied for first");
  const place = result.places[seats[0]];
  const values = { place: ordinal(place), players: names.length };
  if (outcome === "lost") return say("{place} of {players}", values);
  // Where only the last seat loses, every other place counts as a win.
  return place === 1 ? say("You won") : say("{place} of {players}, a win", values);
}

/** Who won the match that a game ended, and its standings. @param {FinishedGame} game */
function describeMatch({ names, seats, match }) {
  if (!match) return null;
  const { winners, places, scores } = match;
  const values = { names: listed(winners.map((seat) => names[seat])), count: winners.length };
  const yours = winners.length > 1 ? say("You shared the match") : say("You won the match");
  const theirs = sayCount("{names} won the match", "{names} shared the match", values);
  const standings = [...names.keys()]
    .sort((a, b) => places[a] - places[b])
    .map((seat) => say("{name} {score}", { name: names[seat], score: scores[seat] }));
  return h(
    "span",
    { class: "entry-match" },
    icon("crown"),
    label(seats.length === 1 && winners.includes(seats[0]) ? yours : theirs, withDots(...standings)),
  );
}

/** @param {GameList} gameList @param {FinishedGames} finished */
export function finishedGames(gameList, finished) {
  /** @param {FinishedGame} game */
  async function erase({ id }) {
    const consequence = say("It leaves your list and your running record. Others who played keep their copy.");
    if (!(await confirmed(say("Delete this game?"), consequence, say("Delete")))) return;
    await request("DELETE", `finished/${id}`);
    await reload(finished.more ? "finished/latest" : "finished");
  }

  /** @param {"finished" | "finished/latest"} route */
  const reload = async (route) => Object.assign(finished, { more: false }, await get(route));

  /** @param {FinishedGame} game */
  function entry(game) {
    const title = titleOf(gameList, game.game);
    const others = game.names.filter((_, seat) => game.seats.length > 1 || seat !== game.seats[0]);
    const which = { game: title, when: ago(game.ended) };
    return h(
      "li",
      { class: "entry", key: game.id },
      h(
        "a",
        { key: "link", href: `#/review/${game.id}`, title: say("Review this game") },
        describeMatch(game),
        label(
          withDots(game.practice && say("Practice"), describeGame(game), title),
          withDots(which.when, say("with {names}", { names: listed(others) }), savedUntil(game)),
        ),
      ),
      iconButton(
        "download",
        say("Download the record of {game}, {when}", which),
        () => downloadRecord(game.id, game.game),
        { key: "download" },
      ),
      iconButton("trash", say("Delete {game}, {when}", which), () => erase(game), { key: "delete" }),
    );
  }

  /** @param {[string, Tally]} entry */
  function tally([game, { played, won, tied }]) {
    const score = h("b", {}, say("{won} of {played}", { won, played }));
    const values = { score, tied, game: titleOf(gameList, game) };
    return h(
      "p",
      {},
      tied ? sayParts("{score} won at {game}, and {tied} tied", values) : sayParts("{score} won at {game}", values),
    );
  }
  const tallies = finished.games.length
    ? Object.entries(finished.record).map(tally)
    : h("p", {}, say("None yet. They will be kept here, to review or download."));
  const fetchMore = (/** @type {number} */ wanted) =>
    finished.more && wanted >= finished.games.length && reload("finished");
  return section(
    say("Finished games"),
    finished.more && h("p", { class: "soft" }, say("In your last {count} games:", { count: finished.games.length })),
    h("div", { class: "record" }, tallies),
    shortList("finished", finished.games, entry, fetchMore),
    h("a", { class: "button", href: "#/review" }, icon("upload"), say("Open a record")),
  );
}
