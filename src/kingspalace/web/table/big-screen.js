// Turning this device into the big screen, which shows no hand. Its players first say what becomes of their seats.

import { h } from "../dom.js";
import { prefer, preferences } from "../preferences.js";
import { button, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { listed, say } from "../words.js";
import { showPrivateLink } from "./people/claims.js";

/** @import { Person } from "../protocol.js" */
/** @import { Session } from "./session.js" */

/** For a device that holds a hand, while another is the big screen. @param {Session} session */
export function handOnlyToggle(session, onChange = () => {}) {
  if (session.screen || !session.table.big_screen) return null;
  /** @param {boolean} handOnly */
  function change(handOnly) {
    prefer({ handOnly });
    onChange();
  }
  return toggle(say("Just my hand"), preferences().handOnly, change, say("The big screen shows the rest."));
}

/** @param {Session} session */
export function becomeBigScreen(session) {
  const { phase, lineup, code } = session.table;
  const inGame = session.mine.filter(
    ({ id }) => phase === "playing" && session.may("stand_in", { person: id, on: true }),
  );
  const players = inGame.length ? inGame : session.mine.filter(({ id, stand_in }) => lineup.includes(id) && !stand_in);
  const go = () => location.assign(`#/t/${code}/screen`);
  if (!players.length) return go();

  /** @param {Person} person */
  async function moveAway(person) {
    dialog.close();
    // At a kept table, a device that has nobody left would be a stranger.
    if (session.may("watch")) await session.send("watch");
    if (await showPrivateLink(session, person)) becomeBigScreen(session);
  }

  async function stopPlaying() {
    for (const { id: person } of players)
      await (inGame.length
        ? session.send("stand_in", { person, on: true })
        : session.send("sit", { person, on: false }));
    go();
  }

  const names = listed(players.map(({ name }) => name));
  const warning = session.warning("stand_in", { person: players[0].id, on: true });
  const dialog = openDialog(say("Big screen"), [
    h("p", {}, say("A big screen shows no hand, so nobody can play from it.")),
    ...players.map((person) => button(say("Move {name} to a phone", { name: person.name }), () => moveAway(person))),
    warning && h("p", { class: "soft" }, warning),
    button(
      inGame.length ? say("Let a bot play for {names}", { names }) : say("Deal without {names}", { names }),
      stopPlaying,
    ),
  ]);
}
