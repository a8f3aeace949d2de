// Your own face, and a few emoji for the table. They lie in the header where there is room, and in a tray on a phone.

import { h } from "../../dom.js";
import { portrait } from "../../faces/portrait.js";
import { focusOn, redraw } from "../../live.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { say } from "../../words.js";
import { portraitButton } from "../people/likeness.js";

let isOpen = false;

addEventListener("pointerdown", ({ target }) => {
  if (!isOpen || (target instanceof Element && target.closest(".reactions"))) return;
  isOpen = false;
  redraw();
});

function toggle() {
  isOpen = !isOpen;
}

function shut() {
  if (isOpen) focusOn(".reactions > .button");
  isOpen = false;
}

/** @param {import("../session.js").Session} session @param {import("./play.js").Play} play */
export function reactions(session, { playback, gameList }) {
  const seat = playback.shown?.view.seat ?? null;
  /** Whoever's hand is shown, or else this device's first. */
  const me = seat === null ? session.mine[0] : session.personAt(seat);
  const alone = !session.may("react") || !session.hasCompany;

  /** @param {string} emoji */
  function react(emoji) {
    shut();
    // With no connection a reaction is dropped, since it would arrive too late to make sense.
    return session.trouble ?? session.send("react", { emoji, person: me.id });
  }

  const opener = { class: "quiet", "aria-label": say("React"), title: say("React"), "aria-expanded": isOpen };
  return h(
    "div",
    { class: alone ? "reactions alone" : "reactions", onkeydown: (event) => event.key === "Escape" && shut() },
    !alone && button([h("span", {}, portrait(me)), icon("smile")], toggle, opener),
    h(
      "div",
      { class: "emojis", role: "group", "aria-label": say("Reactions") },
      !alone && gameList.reactions.map((emoji) => button(emoji, () => react(emoji), { class: "quiet" })),
      h("span", {}, portraitButton(session, me)),
    ),
  );
}
