// What can't wait, under the header: no connection, a place that was lost or is asked for, someone holding the game up.

import { h } from "../dom.js";
import { recoveryAlerts } from "../kept/entrances.js";
import { once } from "../live.js";
import { button } from "../ui/controls.js";
import { say } from "../words.js";
import { askWhoElse, claimable } from "./people/claims.js";

/** @import { Session } from "./session.js" */
/** @typedef {[key: string, sentence: string, ...actions: [label: string, action: () => unknown][]]} Alert */

const MOST_SHOWN = 2;

/** @param {Session} session @param {Set<number>} givenUp @returns {Alert[]} */
function losses(session, givenUp) {
  const { lost } = session.table;
  for (const person of givenUp) if (!lost.includes(person)) givenUp.delete(person);
  return lost
    .filter((person) => !givenUp.has(person) && session.may("claim", { person }))
    .map((person) => [
      `loss ${person}`,
      say("{name}’s place went to another device.", { name: session.person(person).name }),
      [say("Take it back"), () => session.send("claim", { person })],
      [say("That’s fine"), () => givenUp.add(person)],
    ]);
}

/** @param {Session} session @returns {Alert[]} */
function claims(session) {
  const lastOwn = session.table.claims.filter(({ yours }) => yours).at(-1);
  return session.table.claims.flatMap(({ id: claim, person, text }) => {
    /** @type {Alert} */
    const alert = [`claim ${claim}`, text];
    if (session.may("hand_back", { claim })) {
      const isNewcomer = !session.table.people.some(({ id }) => id === person);
      alert.push(
        [
          isNewcomer ? say("Let in") : say("Hand the place back"),
          () => session.send("hand_back", { claim, allow: true }),
        ],
        [say("No"), () => session.send("hand_back", { claim, allow: false })],
      );
    }
    if (session.may("withdraw", { claim })) alert.push([say("Cancel"), () => session.send("withdraw", { claim })]);
    if (claim === lastOwn?.id && claimable(session).length)
      alert.push([say("We shared a device"), () => askWhoElse(session)]);
    return alert.length > 2 ? [alert] : [];
  });
}

/** @param {Session} session @returns {Alert[]} */
function absences(session) {
  const { table, game } = session;
  if (table.phase !== "playing" || table.paused !== null || !game) return [];
  return session.seated.flatMap(({ id: person, name, away }, seat) => {
    const standIn = (/** @type {boolean} */ on) => () => session.send("stand_in", { person, on });
    /** @type {Alert[]} */
    const found = [];
    if (session.mySeats.includes(seat) && session.may("stand_in", { person, on: false })) {
      const news = session.covered ? say("A bot is playing for {name}.", { name }) : say("A bot is playing for you.");
      found.push([`back ${person}`, news, [say("I’m back"), standIn(false)]]);
    } else if (
      !session.isMine(person) &&
      game.waiting.includes(seat) &&
      session.may("stand_in", { person, on: true })
    ) {
      const news = away ? say("{name} is away.", { name }) : say("{name} is taking a while.", { name });
      found.push([`absence ${person}`, news, [say("Let a bot stand in"), standIn(true)]]);
    }
    return found;
  });
}

/** @param {Session} session @returns {Alert[]} */
function current(session) {
  /** The people whose places this device has lost, and doesn't want back. @type {Set<number>} */
  const givenUp = once("given up", () => new Set());
  if (session.trouble) return [["trouble", session.trouble]];
  if (!session.ready || session.table.kept?.admitted === false) return [];
  const all = [...recoveryAlerts(session), ...losses(session, givenUp), ...claims(session), ...absences(session)];
  return all.slice(0, MOST_SHOWN);
}

/** @param {Session} session */
export function alerts(session) {
  /** @param {Alert} alert */
  const draw = ([key, sentence, ...actions]) =>
    h(
      "div",
      { key, class: session.trouble ? "alert trouble" : `alert actions-${actions.length}` },
      h("p", {}, sentence),
      actions.map(([label, action], i) =>
        button(label, action, { class: i || label === say("Cancel") ? "" : "primary" }),
      ),
    );
  return h("div", { class: "alerts", role: "status" }, current(session).map(draw));
}
