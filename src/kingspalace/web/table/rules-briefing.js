// A guest who sits down to unusual house rules is shown each of them at work, and is told of every later change.

import { sameOptions } from "../rules/saved-rules.js";
import { recall, remember } from "../storage.js";

/** @import { RuleValues } from "../protocol.js" */

/** By table's code and then by game, the rules that this device last saw. @typedef {Record<string, Record<string, RuleValues>>} Seen */

const MOST_TABLES = 20;

const everythingSeen = () => recall("rules-seen", /** @type {Seen} */ ({}));

/** @param {string} code @param {Seen[string]} games */
function rememberSeen(code, games) {
  const others = Object.entries(everythingSeen()).filter(([other]) => other !== code);
  remember("rules-seen", Object.fromEntries([...others, [code, games]].slice(-MOST_TABLES)));
}

/** @param {import("./session.js").Session} session */
export function briefGuests(session) {
  /** The briefing on the screen. It counts as seen once it is closed. @type {{dialog: HTMLDialogElement, game: string, options: RuleValues} | undefined} */
  let open;
  /** The rules last considered for a briefing, so that each change is considered once. */
  let handled = "";
  /** Whether the rules may have changed while this device was away, so that even a host didn't change them. */
  let returning = true;
  /** Whether this device had never had a place here. @type {boolean | undefined} */
  let isNew;
  let stopped = false;
  let turns = Promise.resolve();

  /** @param {string} game @param {RuleValues} options */
  function markSeen(game, options) {
    const { code } = session.table;
    rememberSeen(code, { ...everythingSeen()[code], [game]: options });
  }

  /** @param {boolean} ownChange */
  async function brief(ownChange) {
    const { rules, table } = session;
    const { game, options } = rules;
    const seen = everythingSeen()[table.code];
    // An older briefing that is still open may be unread, so compare with both its rules and those last seen.
    const known = [seen?.[game], open?.game === game && open.options].filter((it) => !!it);
    const isNews = known.length ? known.some((it) => !sameOptions(it, options)) : rules.unusual.length > 0;
    const players = table.seats.length || table.lineup.length;
    const briefing =
      seen && isNews && !ownChange
        ? await (await import("../coach/rule-examples.js")).prepareBriefing(rules, players, known)
        : null;
    if (stopped) return;

    const outdated = open;
    open = briefing ? { dialog: briefing(), game, options } : undefined;
    outdated?.dialog.close();
    const shown = open;
    if (!shown) return markSeen(game, options);
    shown.dialog.addEventListener("close", () => {
      if (open !== shown) return;
      open = undefined;
      markSeen(game, options);
    });
  }

  function check() {
    const now = JSON.stringify([session.rules.game, session.rules.options]);
    if (now === handled || !session.ready || session.screen || !session.mine.length) return;
    handled = now;
    const ownChange = session.isHost && !returning;
    // One at a time, so that the host's quick changes leave only the last on the screen.
    turns = turns
      .then(() => brief(ownChange))
      .catch(() => {
        // The table's next message brings another try.
        handled = "";
      });
  }

  session.on("change", () => {
    returning ||= session.trouble !== null;
  });
  session.on("rules", check);
  session.on("table", ({ code }) => {
    isNew ??= !everythingSeen()[code];
    check();
    returning = false;
  });
  session.on("notice", ({ kind, person }) => {
    if (kind !== "joined" || person !== session.table.you[0] || session.isHost || !isNew) return;
    isNew = false;
    // Whoever brings a place from another device knows the rules already. Someone who joins knows none.
    turns = turns.then(() => rememberSeen(session.table.code, {}));
    handled = "";
    check();
  });
  return {
    dialog: () => open?.dialog,
    stop() {
      stopped = true;
    },
  };
}
