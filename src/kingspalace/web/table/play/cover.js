// What a shared device shows in place of a hand: a cover over the table, and a strip for peeking and hiding.

import { cardElement } from "../../cards/card.js";
import { h } from "../../dom.js";
import { portrait } from "../../faces/portrait.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { say } from "../../words.js";

/** @import { Session } from "../session.js" */
/** @import { PassAndPlay } from "./pass-and-play.js" */

const fanOfBacks = () =>
  h(
    "div",
    { class: "fan", "aria-hidden": true },
    [null, null, null].map((back) => cardElement(back)),
  );

/** @param {Session} session @param {number} seat */
const showMyCards = (session, seat) => say("I’m {name}: show my cards", { name: session.personAt(seat).name });

/**
 * The cover lies over the whole table while the game waits for someone who has yet to ask for their cards.
 * @param {Session} session
 * @param {import("./play.js").Play} play
 */
export function cover(session, { passing, log }) {
  const seat = passing.showing() === null ? passing.next() : null;
  if (seat === null) return null;
  const [{ name }, news, slip] = [session.personAt(seat), log.latest(4), passing.slip()];
  const takeBack = slip && say("Take back {name}’s move", { name: session.personAt(slip.seat).name });
  return h(
    "section",
    { class: "cover stack centred", "aria-label": say("Pass the device") },
    portrait(session.personAt(seat)),
    h("h2", { tabindex: -1 }, say("Pass to {name}", { name })),
    h(
      "ul",
      { class: "plain soft" },
      news.map((sentence) => h("li", {}, sentence)),
    ),
    button(showMyCards(session, seat), () => passing.show(seat), { class: "primary large" }),
    slip && button([icon("undo"), takeBack], () => session.send("take_back", slip), { class: "quiet" }),
  );
}

/** @param {Session} session @param {PassAndPlay} passing */
function offerPeek(session, passing) {
  const peek = (/** @type {number} */ seat) => () => {
    dialog.close();
    return passing.show(seat);
  };
  const dialog = openDialog(
    say("Who is looking?"),
    session.mySeats.map((seat) => button(showMyCards(session, seat), peek(seat))),
  );
}

/** Under the table at all times: it names the hand that shows, or says that none does. @param {Session} session @param {PassAndPlay} passing */
export function handStrip(session, passing) {
  const [seat, next, mayPlay] = [passing.showing(), passing.next(), passing.mayPlayOutOfTurn()];
  const group = { role: "group", "aria-label": say("Pass and play") };
  if (seat === null) {
    const peek = button([icon("eye"), say("Peek")], () => offerPeek(session, passing), { key: "hand" });
    const words = h("p", {}, say("The cards are covered."));
    return h("div", { class: "strip hand-strip covered", ...group }, fanOfBacks(), words, peek);
  }
  const { name } = session.personAt(seat);
  const label = mayPlay && next !== null ? say("Pass to {name}", { name: session.personAt(next).name }) : say("Hide");
  return h(
    "div",
    { class: "strip hand-strip", ...group },
    h("p", {}, mayPlay ? say("{name} may play out of turn.", { name }) : say("{name}’s cards", { name })),
    button([icon("unseen"), h("span", {}, label)], passing.hide, { key: "hand" }),
  );
}
