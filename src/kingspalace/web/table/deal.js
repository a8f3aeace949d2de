// Dealing, and asking first when that would throw a match away or wait for someone who isn't here.

import { h } from "../dom.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { listed, say } from "../words.js";

/** @import { Actions } from "../protocol.js" */
/** @import { Session } from "./session.js" */

/** The deals on offer to everyone, or else those without the absent. @param {Session} session */
const offers = (session, withoutAbsent = false) =>
  session.allowed("deal").filter(({ without }) => Boolean(without) === withoutAbsent);

/** Two people may tap at once: one deal is all that either wanted. @param {Session} session @param {Actions["deal"]} fields */
const send = (session, { keep_match, without }) =>
  session
    .send("deal", { keep_match, without })
    .catch((refusal) => session.table.phase === "playing" || Promise.reject(refusal));

/** The deal on offer that needs no question about the match. @param {Session} session */
const plainDeal = (session, withoutAbsent = false) =>
  offers(session, withoutAbsent).find((it) => !it.keep_match && !it.ends_match);

/** Whether the next deal is simply the next of a match. @param {Session} session */
export const carriesOn = (session) => session.table.match_goes_on && Boolean(plainDeal(session));

/** @param {Session} session @param {boolean} withoutAbsent */
function askAboutTheMatch(session, withoutAbsent) {
  function draw() {
    const carryOn = offers(session, withoutAbsent).find((it) => it.keep_match);
    const anew = offers(session, withoutAbsent).find((it) => it.ends_match);
    const startAnew = anew && button(say("Start a new match"), () => send(session, anew));
    if (!carryOn) {
      const why = say(
        "The game or its rules have changed, so this deal would end the match. To keep its scores, change them back.",
      );
      return [h("p", {}, why), startAnew];
    }
    return [
      h("p", {}, say("The players have changed since the match began.")),
      button(say("Carry on with the match"), () => send(session, carryOn), { class: "primary" }),
      h("p", { class: "soft" }, say("The scores stay. Newcomers watch, and a bot plays for anyone who has gone.")),
      startAnew,
      anew && !withoutAbsent && h("p", { class: "soft" }, say("Everyone is dealt in, and the scores start again.")),
    ];
  }
  const until = () => !offers(session, withoutAbsent).length || plainDeal(session, withoutAbsent);
  openDialog(say("A match is under way"), draw, { until });
}

/** @param {Session} session @param {boolean} withoutAbsent */
function dealOrAsk(session, withoutAbsent) {
  const plain = plainDeal(session, withoutAbsent);
  if (!plain) return askAboutTheMatch(session, withoutAbsent);
  // `keep_match` stops the deal from ending the match if someone joins at this very moment.
  return send(session, { ...plain, keep_match: session.table.match_goes_on });
}

/** A kept table waits for days, which suits some evenings and spoils others. @param {Session} session */
function askAboutTheAbsent(session) {
  /** @param {boolean} withoutAbsent */
  const choose = (withoutAbsent) => () => {
    dialog.close();
    return dealOrAsk(session, withoutAbsent);
  };
  function draw() {
    const absent = offers(session, true)[0]?.without ?? [];
    const names = listed(absent.map((person) => session.person(person).name));
    return [
      h("p", {}, say("The game would wait for {names}, for as long as it takes.", { names })),
      button(say("Deal without {names}", { names }), choose(true), { class: "primary" }),
      button(say("Deal for everyone"), choose(false)),
    ];
  }
  const dialog = openDialog(say("Not everyone is here"), draw, { until: () => !offers(session, true).length });
}

/** @param {Session} session */
export const deal = (session) =>
  offers(session, true).length ? askAboutTheAbsent(session) : dealOrAsk(session, false);
