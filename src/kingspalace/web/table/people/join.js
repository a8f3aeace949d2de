// Getting a place: as a newcomer, as a latecomer, or as someone whose browser has forgotten them.

import { Refusal } from "../../api.js";
import { h } from "../../dom.js";
import { once } from "../../live.js";
import { recall, remember } from "../../storage.js";
import { button, form } from "../../ui/controls.js";
import { nameField, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { listed, say } from "../../words.js";
import { claimable } from "./claims.js";
import { newcomersPortrait, rememberedLikeness } from "./likeness.js";

/** @typedef {import("../session.js").Session} Session */

/**
 * @param {Session} session
 * @param {string} verb
 * @param {() => void} [done]
 */
export function joinForm(session, verb, done = () => {}) {
  /** Whose name was last refused as taken. @type {{person?: number}} */
  const taken = once("taken", () => ({}));

  /** @param {string} name */
  async function join(name) {
    try {
      await session.send("join", { name, ...rememberedLikeness() });
    } catch (error) {
      if (error instanceof Refusal) taken.person = error.person;
      throw error;
    }
    remember("name", name);
    done();
  }

  /** Whom this device might be: also anyone whose name was just refused, or who has left. */
  function candidates() {
    const { people, departed } = session.table;
    const namesakes = people.filter(({ id }) => id === taken.person && session.may("claim", { person: id }));
    const leavers = [...people, ...departed].filter(({ left }) => left && session.may("join"));
    return [...new Set([...claimable(session), ...namesakes, ...leavers])];
  }

  /** @param {import("../../protocol.js").Person} person */
  const comeBack = ({ id, name, left }) =>
    left ? session.send("join", { name }) : session.send("claim", { person: id });
  const returning = candidates().map((person) =>
    button(say("I’m {name}", { name: person.name }), () => comeBack(person).then(done), { key: person.id }),
  );
  const field = nameField(say("Your name"), recall("name", ""));
  return h(
    "div",
    { class: "stack" },
    form(join, newcomersPortrait(session), field, h("button", { class: "button primary" }, verb)),
    returning.length > 0 &&
      h(
        "div",
        { class: "stack" },
        h("p", { class: "soft" }, say("Were you here before?")),
        h("div", { class: "cluster" }, returning),
      ),
  );
}

/** @param {Session} session */
export const bigScreenLink = (session) =>
  h("a", { class: "button", href: `#/t/${session.table.code}/screen` }, icon("screen"), say("Be the big screen"));

/** For someone who arrives after the deal. @param {Session} session */
export function offerToJoin(session) {
  if (session.screen || session.mine.length) return;
  const close = () => dialog.close();
  const names = listed(session.seated.map((person) => person.name));
  const dialog = openDialog(
    say("Join the table"),
    () => [
      h(
        "p",
        {},
        say("{names} are playing {game}. You can watch until there is a seat.", { names, game: session.rules.title }),
      ),
      joinForm(session, say("Join"), close),
      h("div", { class: "cluster" }, button(say("Just watch"), close), bigScreenLink(session)),
    ],
    { until: () => session.mine.length },
  );
}
