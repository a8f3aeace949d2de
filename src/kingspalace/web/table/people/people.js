// Who is at the table, in seat order, and what may be done about each of them.

import { h } from "../../dom.js";
import { recall } from "../../storage.js";
import { button, iconButton } from "../../ui/controls.js";
import { askName } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { levelName } from "../../ui/labels.js";
import { say, sayAs, sayCount, withDots } from "../../words.js";
import { portraitButton } from "./likeness.js";
import { hasOptions, openPersonOptions } from "./person-options.js";

/** @typedef {import("../session.js").Session} Session */
/** @import { GameList, Person } from "../../protocol.js" */

/** @param {Session} session @param {Person} person */
function describe(session, { id, bot, away, left, stand_in, hints, wins }) {
  const { host, settings, seats, phase, lineup } = session.table;
  return withDots(
    session.isMine(id) && (session.mine.length > 1 ? say("This device") : say("You")),
    id === host && say("Host"),
    bot && say("{level} bot", { level: levelName(bot) }),
    away && (left ? sayAs("a person", "Left") : say("Away")),
    stand_in && say("A bot stands in"),
    phase === "playing" && lineup.includes(id) && !seats.includes(id) && say("In the next game"),
    !bot && hints && settings.hints === "chosen" && say("May take hints"),
    wins > 0 && sayCount("{count} win", "{count} wins", { count: wins }),
  );
}

/** @param {Session} session @param {GameList} gameList @param {Person} person */
function row(session, gameList, person) {
  const { lineup, phase } = session.table;
  const { id, name } = person;
  const place = lineup.indexOf(id);
  /** The table is round, so up from the top is the bottom. */
  function moveUp() {
    const others = session.table.lineup.filter((other) => other !== id);
    others.splice(place ? place - 1 : others.length, 0, id);
    return session.send("arrange", { lineup: others });
  }
  const arranging = session.may("arrange") && phase === "lobby" && place >= 0;
  return h(
    "li",
    { class: person.away ? "person away" : "person", key: id },
    portraitButton(session, person),
    h("div", {}, h("bdi", {}, name), h("small", {}, describe(session, person))),
    arranging &&
      iconButton(
        place ? "up" : "down",
        place ? say("Move {name} up", { name }) : say("Move {name} to the end", { name }),
        moveUp,
        { key: "move" },
      ),
    hasOptions(session, id) &&
      iconButton("more", say("Options for {name}", { name }), () => openPersonOptions(session, gameList, id), {
        key: "options",
      }),
  );
}

/** @param {Session} session @param {GameList} gameList */
function additions(session, gameList) {
  const { people } = session.table;
  const chosen = recall("level", "medium");
  const level = people.filter(({ bot }) => bot).at(-1)?.bot ?? (gameList.levels.includes(chosen) ? chosen : "medium");
  const share = () =>
    askName(
      {
        title: say("Pass and play"),
        label: say("Their name"),
        verb: say("Add"),
        detail: say("Add someone who will share this device. A cover hides the cards between turns."),
      },
      (name) => session.send("join", { name }),
    );
  return h(
    "div",
    { class: "cluster" },
    session.may("add_bot") && button([icon("bot"), say("Add a bot")], () => session.send("add_bot", { level })),
    session.may("join") &&
      session.mine.length > 0 &&
      !session.screen &&
      button([icon("people"), say("Pass and play")], share),
  );
}

/** @param {Session} session @param {GameList} gameList */
export function people(session, gameList) {
  const { people, lineup, seats, phase } = session.table;
  const playing = [...new Set([...(phase === "playing" ? seats : []), ...lineup])].map((id) => session.person(id));
  const watching = people.filter((person) => !playing.includes(person) && !person.left);
  const rows = (/** @type {Person[]} */ group) => group.map((person) => row(session, gameList, person));
  return h(
    "div",
    { class: "stack" },
    playing.length
      ? h("ol", { class: "plain people" }, rows(playing))
      : h("p", { class: "soft" }, say("Nobody is sitting yet.")),
    watching.length > 0 && h("h3", { class: "caption" }, say("Watching")),
    watching.length > 0 && h("ul", { class: "plain people" }, rows(watching)),
    additions(session, gameList),
  );
}
