// The big screen's lobby: a table with chairs round it, in which people appear as they join.

import { h } from "../../dom.js";
import { colourOf } from "../../faces/colours.js";
import { portrait } from "../../faces/portrait.js";
import { levelName } from "../../ui/labels.js";
import { say } from "../../words.js";

/** @import { Person } from "../../protocol.js" */

/** A table with fewer chairs than this looks bare. */
const FEWEST_CHAIRS = 4;
/** With more chairs than this, each is smaller. */
const ROOMY_CHAIRS = 8;

/** Clockwise from the top left, as parts of the width and height: a row each side, and one at each end. @param {number} count */
function places(count) {
  const [far, near] = [Math.ceil(count / 2) - 1, Math.floor(count / 2) - 1];
  const row = (/** @type {number} */ length, /** @type {number} */ y) =>
    Array.from({ length }, (_, i) => [0.5 + (i - (length - 1) / 2) * Math.min(0.42, 1.14 / length), y]);
  return [...row(far, 0), [1, 0.5], ...row(near, 1).reverse(), [0, 0.5]];
}

/** @param {Person | undefined} person @param {number[]} place @param {number} key */
function chair(person, [x, y], key) {
  const style = `left:${100 * x}%;top:${100 * y}%;--seat:${colourOf(person)}`;
  if (!person) return h("li", { key, style, "aria-hidden": true });
  return h(
    "li",
    { key, style, class: person.away ? "taken away" : "taken" },
    portrait(person, person.away ? "calm" : "pleased"),
    h("bdi", {}, person.name),
    person.bot && h("small", {}, levelName(person.bot)),
  );
}

/** Each chair stays, and slides round to make room. @param {import("../session.js").Session} session @param {number} mostPlayers */
export function chairs(session, mostPlayers) {
  const people = session.table.lineup.map((id) => session.person(id));
  const count = Math.min(mostPlayers, Math.max(FEWEST_CHAIRS, people.length + 1));
  const all = places(count).map((place, i) => chair(people[i], place, i));
  return h(
    "div",
    { class: count > ROOMY_CHAIRS ? "chairs crowded" : "chairs" },
    h("p", { class: "cloth" }, session.rules.title),
    h("ol", { class: "plain", "aria-label": say("Chairs") }, all),
  );
}
