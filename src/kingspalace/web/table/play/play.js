// A game in play: the header, the board and whatever lies over it, and the log beside it where there is room.

import { h } from "../../dom.js";
import { focusOn, redraw, whenNew } from "../../live.js";
import { button } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { say, sayAs } from "../../words.js";
import { alerts } from "../alerts.js";
import { results } from "../results/results.js";
import { cover, handStrip } from "./cover.js";
import { footer } from "./footer.js";
import { header } from "./header.js";
import { createLog } from "./log.js";
import { createPassAndPlay } from "./pass-and-play.js";
import { Playback } from "./playback.js";
import { sidePanel } from "./side-panel.js";

/**
 * What the parts of the screen are drawn from, besides the session.
 * @typedef {{gameList: import("../../protocol.js").GameList, playback: Playback, log: import("./log.js").Log,
 *   passing: import("./pass-and-play.js").PassAndPlay}} Play
 */

const CLOCK_MS = 250;

/** @param {import("../session.js").Session} session @param {Play} play */
function pausedPanel(session, { passing }) {
  const { paused, phase } = session.table;
  if (paused === null || phase !== "playing" || passing.showing() !== null) return null;
  const news = session.isMine(paused)
    ? say("You paused the table. Nothing moves until someone plays on.")
    : say("{name} paused the table. Nothing moves until someone plays on.", { name: session.person(paused).name });
  return h(
    "section",
    { class: "panel stack centred", "aria-label": say("Paused") },
    h("h2", { tabindex: -1 }, say("Paused")),
    h("p", { class: "soft" }, news),
    session.may("pause", { on: false }) &&
      button([icon("play"), sayAs("end a pause", "Play on")], () => session.send("pause", { on: false }), {
        class: "primary large",
      }),
  );
}

/**
 * @param {import("../session.js").Session} session
 * @param {import("../../protocol.js").GameList} gameList
 */
export function createPlay(session, gameList) {
  const log = createLog();
  const playback = new Playback(session, log, { onShown: update, mayShow: (game) => passing.mayShow(game) });
  /** @type {import("./pass-and-play.js").PassAndPlay} */
  const passing = createPassAndPlay(session, playback, update);
  const play = { gameList, playback, log, passing };
  const stopListening = session.on("change", passing.update);
  const clock = setInterval(() => playback.deadline !== null && redraw(), CLOCK_MS);
  let wasCovered = false;

  function update() {
    passing.update();
    redraw();
  }

  function draw() {
    const ending = results(session, playback.shown);
    // At most one of these lies over the board.
    const layers = { results: ending?.panel, paused: pausedPanel(session, play), cover: cover(session, play) };
    const [name, layer] = Object.entries(layers).find(([, it]) => it) ?? [""];
    playback.element.inert = Boolean(layer);
    wasCovered ||= Boolean(layer);
    // Focus goes to the heading, not a button: an Enter that was meant for a card must not lift a pause or a cover.
    const moveFocus = () => focusOn(layer ? ".overlay h2" : ".board-area", { preventScroll: true });
    if (wasCovered) whenNew(`layer ${name}`, () => document.querySelector("dialog[open]") ?? moveFocus());
    const overlay = h("div", { class: "overlay", tabindex: -1, "data-layer": name }, layer);
    const isShared = passing.isActive() && !session.allOut(session.game);
    return h(
      "div",
      { class: isShared ? "play shared" : "play" },
      header(session, play),
      alerts(session),
      h(
        "main",
        {},
        h("div", { class: "board-area", tabindex: -1 }, playback.element, overlay),
        h("div", { class: "strip" }, ending ? ending.strip : footer(session, playback.shown)),
        isShared && handStrip(session, passing),
      ),
      sidePanel(session, log),
    );
  }

  return {
    draw,
    destroy() {
      stopListening();
      clearInterval(clock);
      playback.destroy();
      passing.destroy();
    },
  };
}
