// Choosing how someone looks: before they sit down, and at any time after.

import { h } from "../../dom.js";
import { COLOURS } from "../../faces/colours.js";
import { FOR_ANYONE } from "../../faces/drawings.js";
import { portrait } from "../../faces/portrait.js";
import { recall, remember } from "../../storage.js";
import { button } from "../../ui/controls.js";
import { say } from "../../words.js";

/** @import { Likeness } from "../../faces/colours.js" */
/** @import { Person } from "../../protocol.js" */
/** @import { Session } from "../session.js" */

/** The portrait and colour that were chosen here. A table's defaults may clash at the next. @returns {Likeness} */
export const rememberedLikeness = () => recall("likeness", {});

/** @param {Likeness} change */
const rememberLikeness = (change) => remember("likeness", { ...rememberedLikeness(), ...change });

/** A bot gives up its colour to whoever wants it. @param {Session} session @param {number} [besides] */
const guestsColours = (session, besides) =>
  session.table.people.filter(({ id, bot }) => !bot && id !== besides).map(({ colour }) => colour);

/**
 * @param {Session} session
 * @param {{label: string, own: boolean, id?: number}} whose
 * @param {() => Likeness} current
 * @param {(change: Likeness) => unknown} choose
 */
function chooserButton(session, { label, own, id }, current, choose) {
  async function open() {
    const { openChooser } = await import("../../faces/chooser.js");
    await openChooser(() => ({ ...current(), taken: guestsColours(session, id) }), choose);
  }
  return button(portrait(current()), open, {
    class: own ? "quiet likeness own" : "quiet likeness",
    "aria-label": label,
    title: label,
  });
}

/** Someone's portrait, which a tap changes if this device may. @param {Session} session @param {Person} person */
export function portraitButton(session, person) {
  const { id, name } = person;
  if (!session.may("set_face", { person: id })) return portrait(person);
  /** @param {Likeness} change */
  async function choose(change) {
    await session.send("set_face", { person: id, ...change });
    if (id === session.table.you[0]) rememberLikeness(change);
  }
  const label = say("Change {name}’s portrait", { name });
  return chooserButton(session, { label, own: session.isMine(id), id }, () => session.person(id), choose);
}

/** How the table will show a newcomer, which they may change before they join. @param {Session} session */
export function newcomersPortrait(session) {
  function expected() {
    const { face, colour } = rememberedLikeness();
    const unused = (/** @type {"face" | "colour"} */ part, /** @type {string[]} */ all) =>
      all.find((it) => session.table.people.every((other) => other[part] !== it));
    return {
      face: face ?? unused("face", FOR_ANYONE),
      colour: colour && !guestsColours(session).includes(colour) ? colour : unused("colour", Object.keys(COLOURS)),
    };
  }
  const whose = { label: say("Choose your portrait"), own: true };
  return h("div", { class: "newcomer" }, chooserButton(session, whose, expected, rememberLikeness));
}
