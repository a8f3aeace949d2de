// Feeds the server's states to the board, and tells each event (log, sound, screen reader) as the board shows it.

import { createBoard } from "../../board/board.js";
import { h } from "../../dom.js";
import { boardSettings, preferences } from "../../preferences.js";
import { attempt } from "../../ui/controls.js";
import { announce, forgetAnnouncements } from "../../ui/toast.js";
import { say } from "../../words.js";
import { aidsInUse } from "../people/aids.js";
import { createAutoEnd } from "./auto-end.js";
import { sound } from "./sounds.js";

/** @import { GameEvent, GameMessage } from "../../protocol.js" */

/** With more states than this still to animate, jump to the present. */
const MOST_BEHIND = 6;
const GATHER_MS = 20;

export class Playback {
  element = h("div", { class: "board-slot", tabindex: -1 });
  /** @type {import("../../board/board.js").Board | null} */
  board = null;
  /** The state on the screen, which trails the server's while cards are moving. @type {GameMessage | null} */
  shown = null;
  /** When the turn timer runs out. @type {number | null} */
  deadline = null;
  /** The state that the screen is on its way to. @type {GameMessage | null} */
  latest = null;
  /** @type {GameEvent[]} */
  #untold = [];
  /** The states that the board has yet to finish; it is showing the first. @type {GameMessage[]} */
  #queue = [];
  /** What happened on the way to a jump. @type {GameEvent[]} */
  #skipped = [];
  #jump = 0;
  #quiet = false;
  #company = "";
  #settings = "";
  /** Whether the player has tapped the felt, and has had nothing to do since. */
  #skipping = false;
  #spoken = "";
  #autoEnd;
  #session;
  #log;
  #onShown;
  #mayShow;
  #stops;

  /**
   * @param {import("../session.js").Session} session
   * @param {import("./log.js").Log} log
   * @param {{onShown: () => void, mayShow: (game: GameMessage) => boolean}} options
   */
  constructor(session, log, { onShown, mayShow }) {
    this.#mayShow = mayShow;
    this.#session = session;
    this.#log = log;
    this.#onShown = onShown;
    this.#autoEnd = createAutoEnd(session, this.element, (move) => this.board?.makeMove(move));
    this.#stops = [
      this.#autoEnd.destroy,
      session.on("game", (game) => this.#receive(game)),
      session.on("table", () => {
        this.configure();
        this.#refreshSeats();
        this.#endIfIdle();
      }),
      session.on("notice", ({ text }) => log.add(text)),
      session.on("reaction", ({ seat, emoji }) => seat !== null && this.board?.react(seat, emoji)),
    ];
  }

  /** Takes all that could tell of a hand out of the page, until a state comes that may be shown. @param {GameMessage} game */
  withhold(game) {
    this.#clearTable();
    this.#log.replace([]);
    forgetAnnouncements();
    const view = { ...game.view, seat: null, hand: [] };
    this.shown = this.latest = {
      ...game,
      view,
      offers: [],
      events: [],
      log: [],
      take_back: false,
      automatic: undefined,
    };
  }

  /** The aids of the person whose hand is shown. */
  get aids() {
    return aidsInUse(this.#session, this.latest?.view.seat ?? null);
  }

  /** Brings the board up to date with this device's settings, and its holder's. */
  configure() {
    const { screen, table } = this.#session;
    const handOnly = table.big_screen && preferences().handOnly;
    const settings = { ...boardSettings(this.aids), bigScreen: screen, handOnly };
    if (JSON.stringify(settings) !== this.#settings) this.board?.configure(settings);
    this.#settings = JSON.stringify(settings);
  }

  /** Reads a sentence aloud, if the hand's owner has asked for that. @param {string} sentence */
  async speak(sentence) {
    if (this.aids.spoken) (await import("./speech.js")).speak(sentence);
  }

  #endIfIdle() {
    this.#autoEnd.follow(this.shown === this.latest ? this.shown : null);
  }

  /** Asks the bots not to wait, move after move, until there is something for a person to do. */
  #skipAhead() {
    const [session, game] = [this.#session, this.latest];
    const awaited = game?.waiting.map((seat) => session.personAt(seat)) ?? [];
    const onlyBots = awaited.length > 0 && awaited.every(({ bot, stand_in }) => bot || stand_in);
    this.#skipping = onlyBots && !game?.offers.length && typeof game?.view.seat === "number";
    if (game && this.#skipping) session.send("skip", { at: game.at }).catch(() => {});
  }

  #clearTable() {
    clearTimeout(this.#jump);
    this.#autoEnd.follow(null);
    [this.#skipping, this.#spoken] = [false, ""];
    this.board?.destroy();
    this.element.replaceChildren();
    [this.board, this.#jump, this.#quiet] = [null, 0, false];
    [this.#queue, this.#skipped, this.#untold] = [[], [], []];
  }

  /** @param {GameMessage} game */
  #receive(game) {
    if (!this.#mayShow(game)) return this.withhold(game);
    const fresh = !this.board || game.number !== this.latest?.number;
    if (fresh) this.#newBoard(game);
    if (fresh || game.log) {
      this.#untold = [];
      this.#log.replace(game.log ?? []);
    }
    this.latest = game;
    this.configure();
    this.#untold.push(...game.events);
    this.deadline = game.seconds === null ? null : Date.now() + game.seconds * 1000;
    const follows = fresh ? game.events.length > 0 : !game.log;
    const watched = !document.hidden && !this.#session.justWoke() && this.#queue.length < MOST_BEHIND;
    // Nobody wants to miss the winning move.
    const skipped = this.#skipping && !game.view.result;
    if (follows && watched && !skipped && !this.#jump) this.#show(game, game.events, true);
    else this.#jumpTo(game);
    if (this.#skipping) this.#skipAhead();
    this.#endIfIdle();
  }

  /** A backlog arrives as many messages at once, and is drawn as one. @param {GameMessage} game */
  #jumpTo(game) {
    this.#skipped = game.log ? game.events : [...this.#skipped, ...game.events];
    this.#quiet = true;
    this.#jump ||= setTimeout(async () => {
      const events = this.#skipped;
      [this.#jump, this.#skipped] = [0, []];
      await this.#show(/** @type {GameMessage} */ (this.latest), events, false);
      this.#quiet = this.#jump !== 0;
    }, GATHER_MS);
  }

  /** @param {GameMessage} game */
  #newBoard(game) {
    this.#clearTable();
    if (game.number !== this.shown?.number) this.shown = null;
    this.#settings = "";
    this.board = createBoard(this.element, {
      game: game.view.game,
      onMove: (move) => this.#move(move),
      onSkip: () => this.#skipAhead(),
      onPrompt: (sentence) => this.#prompt(sentence),
      onEvent: (event) => {
        if (this.#quiet) return;
        sound(event.kind, event.count);
        this.#tellUpTo(event);
      },
      onLastCard: (seat) => {
        if (this.#quiet) return;
        sound("last_card");
        announce(say("{name}: last card!", { name: this.#session.personAt(seat).name }));
      },
    });
  }

  /** @param {GameMessage} game @param {GameEvent[]} events @param {boolean} animate */
  async #show(game, events, animate) {
    const { board } = this;
    const { names, seats } = this.#people();
    this.#company = JSON.stringify([names, seats]);
    const queue = this.#queue;
    queue.push(game);
    const { view, offers, recent, tempo, automatic } = game;
    const takeBack = game.take_back
      ? () => attempt(() => this.#session.send("take_back", { at: game.at, seat: view.seat }))
      : undefined;
    const news = game.log && (game.log.at(-1) ?? "");
    const frame = { view, offers, events, names, seats, badges: this.#session.rules.badges, news };
    await board?.show({ ...frame, recent, tempo, automatic, takeBack }, { animate });
    queue.shift();
    if (board !== this.board) return;
    this.#tellUpTo(events.at(-1));
    this.shown = game;
    this.#onShown();
    this.#endIfIdle();
  }

  /** Says each prompt once, however often the table is drawn, and stops once it is past. @param {string} [sentence] */
  #prompt(sentence = "") {
    if (sentence !== this.#spoken) this.speak(sentence);
    this.#spoken = this.aids.spoken ? sentence : "";
  }

  #people() {
    const { seated } = this.#session;
    return {
      names: seated.map(({ name }) => name),
      seats: seated.map(({ away, bot, stand_in, face, colour, crown }) => ({
        away,
        bot: bot ?? stand_in,
        face,
        colour,
        crown,
      })),
    };
  }

  /** Someone left, came back or changed their name. */
  #refreshSeats() {
    const { names, seats } = this.#people();
    const game = this.latest;
    if (
      !this.board ||
      this.#jump ||
      game?.view.players !== names.length ||
      this.#company === JSON.stringify([names, seats])
    )
      return;
    this.#show(game, [], true);
  }

  /** Events that a jump skipped are logged too, but only the last few are read out. @param {GameEvent} [event] */
  #tellUpTo(event) {
    const told = this.#untold.splice(0, event ? this.#untold.indexOf(event) + 1 : 0);
    for (const { text = "" } of told) this.#log.add(text);
    const worthSaying = told.filter(({ kind, cards }) => kind !== "dealt" || cards);
    for (const { text = "" } of worthSaying.slice(-4)) announce(text);
  }

  /** A move answers the state that the player saw, so the server can tell if another came first. @param {string} move */
  async #move(move) {
    const { board } = this;
    const game = this.#queue[0] ?? this.shown;
    await this.#session
      .send("move", { at: game?.at, seat: game?.view.seat, move })
      .catch((refusal) => board === this.board && board?.refuse(refusal.message));
    // The board must have the move's outcome before it stops waiting.
    if (this.#jump) await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
  }

  destroy() {
    for (const stop of this.#stops) stop();
    this.#clearTable();
  }
}
