// Several people on one device. It shows a hand only if its owner has asked for it since the last time that anyone else
// could have been looking. The page hides a hand at once, and doesn't wait for the server to withdraw it.

/** @import { GameMessage } from "../../protocol.js" */

/** After a turn: long enough to see what you drew, or to read what you missed. */
const [LINGER_MS, READING_MS] = [900, 3000];
/** Out of turn, a device that nobody has touched for this long may have been put down. */
const UNTOUCHED_MS = 20_000;

/** @typedef {ReturnType<typeof createPassAndPlay>} PassAndPlay */

/**
 * @param {import("../session.js").Session} session
 * @param {import("./playback.js").Playback} playback
 * @param {() => void} onChange
 */
export function createPassAndPlay(session, playback, onChange) {
  /** Who has asked to see, in what circumstances, and which of this device's seats has had the turn since. */
  let asked = /** @type {{seat: number, circumstances: string, during: number | null} | null} */ (null);
  /** The move that was made just before the hand was hidden, if it can be taken back. */
  let slip = /** @type {{seat: number, at: number} | null} */ (null);
  let [unanswered, timer, delay] = [0, 0, 0];

  /** A change to any of these may put the device in other hands. */
  const circumstances = () =>
    JSON.stringify([session.game?.number, session.table.you, session.mySeats, session.table.paused]);
  const holder = () => (asked?.circumstances === circumstances() ? asked.seat : null);
  const isActive = () => session.covered && session.mySeats.length > 0 && !playback.shown?.view.result;
  /** The seat whose hand is on the screen. */
  const showing = () => (isActive() ? (playback.shown?.view.seat ?? null) : null);

  /** This device's seats that the game is waiting for. */
  const awaited = () =>
    (playback.shown?.waiting ?? []).filter(
      (seat) => session.mySeats.includes(seat) && !session.personAt(seat).stand_in,
    );

  function mayPlayOutOfTurn() {
    const [seat, game] = [showing(), playback.shown];
    return seat !== null && Boolean(game?.offers.length) && !game?.waiting.includes(seat);
  }

  /** @param {GameMessage} game */
  const mayShow = ({ view }) => !session.covered || view.seat === null || view.seat === holder() || !!view.result;

  /** @param {number | null} seat */
  async function look(seat) {
    unanswered += 1;
    try {
      await session.send("look", { seat });
    } catch (refusal) {
      if (asked?.seat === seat) asked = null;
      throw refusal;
    } finally {
      unanswered -= 1;
    }
  }

  /** @param {number} seat */
  function show(seat) {
    asked = { seat, circumstances: circumstances(), during: awaited()[0] ?? null };
    const answer = look(seat);
    onChange();
    return answer;
  }

  function withdrawRequest() {
    if (!asked) return;
    asked = null;
    look(null).catch(() => {});
  }

  function hide() {
    withdrawRequest();
    onChange();
  }

  /** Milliseconds until the request to see a hand lapses; 0 means no limit while nothing changes. */
  function patience() {
    if (!asked) return 0;
    const { seat, during } = asked;
    if (showing() !== seat) return UNTOUCHED_MS;
    if (session.mySeats.length === 1) return 0;
    const [next = null] = awaited();
    if (awaited().includes(seat)) {
      asked.during = seat;
      return 0;
    }
    if (during !== seat && next === null) asked.during = null;
    const turnHasPassed = during === seat || (next !== null && next !== during);
    if (!turnHasPassed || mayPlayOutOfTurn()) return UNTOUCHED_MS;
    return playback.element.querySelector(".sprite.is-hint") ? READING_MS : LINGER_MS;
  }

  /** @param {number} milliseconds */
  function hideAfter(milliseconds) {
    clearTimeout(timer);
    delay = milliseconds;
    if (delay) timer = setTimeout(hide, delay);
  }

  function update() {
    // With no connection the page can't know that a turn has ended.
    if (holder() === null || (session.trouble && showing() !== null)) withdrawRequest();
    const { latest } = playback;
    if (latest && !mayShow(latest)) {
      slip = latest.take_back && latest.view.seat !== null ? { seat: latest.view.seat, at: latest.at } : null;
      playback.withhold(latest);
    }
    if (asked && showing() === asked.seat && session.mine.length === 1) {
      asked = null;
      session.uncover();
    }
    // A new socket starts with no hand, and a server that knows of only one seat here sends that hand unasked.
    const sent = session.game?.view;
    if (isActive() && sent && !sent.result && sent.seat !== holder() && !unanswered) look(holder()).catch(() => {});
    if (patience() !== delay) hideAfter(patience());
  }

  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("visibilitychange", () => document.hidden && hide(), { signal });
  for (const touch of ["pointerdown", "keydown", "focusin"])
    addEventListener(touch, () => delay === UNTOUCHED_MS && hideAfter(delay), { signal });

  return {
    update,
    mayShow,
    show,
    hide,
    isActive,
    showing,
    mayPlayOutOfTurn,
    /** The seat to pass the device to, unless the hand that shows is already an awaited one. */
    next: () => (isActive() && !awaited().includes(showing() ?? -1) ? (awaited()[0] ?? null) : null),
    /** The move to take back. None while a hand shows: its owner must not undo someone else's move. */
    slip() {
      const stands = slip && slip.at === session.game?.at && session.mySeats.includes(slip.seat);
      return stands && showing() === null ? slip : null;
    },
    destroy() {
      listening.abort();
      hideAfter(0);
    },
  };
}
