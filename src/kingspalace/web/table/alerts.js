// What can't wait, floating under the header: no connection, a claim to a place, someone away, a bot standing in.

import { h } from "../dom.js";
import { button } from "../ui/controls.js";
import { region } from "../ui/region.js";
import { toast } from "../ui/toast.js";

/** @typedef {[sentence: string, ...actions: [label: string, type: string, fields: object][]]} Alert */

/** @param {import("./session.js").Session} session @returns {Alert[]} */
function claims(session) {
  const { table } = session;
  const players = table.phase === "lobby" ? table.lineup : table.seats;
  return table.claims.flatMap(({ id, person, yours }) => {
    const { name } = session.person(person);
    const forHost = person === table.host;
    const alone = !table.people.some((other) => !other.bot && other.id !== person);
    if (yours && alone) return [[`To move ${name}’s place here, open this table where it is now, and hand it over.`]];
    if (yours) return [[`Waiting for ${forHost ? "another player" : "the host"} to give you ${name}’s place…`]];
    if (!session.isHost && !(forHost && table.you.some((own) => players.includes(own)))) return [];
    /** @type {Alert} */
    const question = [
      `Someone on another device says they are ${name}.`,
      ["Hand the place back", "hand_back", { claim: id, allow: true }],
      ["No", "hand_back", { claim: id, allow: false }],
    ];
    return [question];
  });
}

/** @param {import("./session.js").Session} session @returns {Alert[]} */
function absences(session) {
  const { table, game } = session;
  if (table.phase !== "playing" || table.paused !== null || !game) return [];
  return session.seated.flatMap(({ id, name, away, stand_in }, seat) => {
    /** @type {Alert[]} */
    const found = [];
    if (stand_in && session.mySeats.includes(seat)) {
      const whom = session.mySeats.length > 1 ? name : "you";
      found.push([`A bot is playing for ${whom}.`, ["I’m back", "stand_in", { person: id, on: false }]]);
    } else if (away && !stand_in && game.waiting.includes(seat) && session.isHost) {
      found.push([`${name} is away.`, ["Let a bot stand in", "stand_in", { person: id, on: true }]]);
    }
    return found;
  });
}

/** @param {import("./session.js").Session} session */
export function createAlerts(session) {
  /** @returns {Alert[]} */
  function current() {
    if (session.trouble) return [[session.trouble]];
    return session.ready ? [...claims(session), ...absences(session)].slice(0, 2) : [];
  }

  /** @type {number | undefined} */
  let claimed;
  session.on("table", ({ claims: open }) => {
    const person = open.find((/** @type {{yours: boolean}} */ claim) => claim.yours)?.person;
    if (claimed !== undefined && person === undefined) {
      toast(
        session.isMine(claimed) ? `Welcome back, ${session.person(claimed).name}.` : "The place wasn’t handed over.",
      );
    }
    claimed = person;
  });

  return region(h("div", { class: "alerts", role: "status" }), current, () =>
    current().map(([sentence, ...actions]) =>
      h(
        "div",
        { class: session.trouble ? "alert trouble" : `alert actions-${actions.length}` },
        h("p", {}, sentence),
        actions.map(([label, type, fields], i) =>
          button(label, () => session.send(type, fields), { class: i ? "" : "primary" }),
        ),
      ),
    ),
  );
}
