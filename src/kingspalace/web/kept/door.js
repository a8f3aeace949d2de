// What a stranger sees of a kept table: its name, and a way to ask to be let in.

import { h } from "../dom.js";
import { alerts } from "../table/alerts.js";
import { bigScreenLink, joinForm } from "../table/people/join.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { homeLink } from "../ui/page.js";
import { say } from "../words.js";
import { describeRecovery } from "./entrances.js";

/** @param {import("../table/session.js").Session} session */
function asking(session) {
  const request = session.table.claims.find(({ yours }) => yours);
  if (request && request.awaits !== "nobody")
    return [
      h("strong", { class: "code", "aria-hidden": true }, request.number),
      h("p", {}, request.text),
      h("p", { class: "soft" }, say("You can close this page and come back later.")),
      button(say("Cancel"), () => session.send("withdraw", { claim: request.id }), { key: request.id }),
    ];
  const recovered = session.table.kept?.recovered;
  const ways = session.screen
    ? [button(say("Ask to watch"), () => session.send("watch"), { class: "primary" })]
    : [
        joinForm(session, say("Ask to join")),
        h("p", { class: "soft" }, say("Played here before? Give the same name, to get your place back.")),
        bigScreenLink(session),
      ];
  return [
    h(
      "p",
      { class: request ? "problem" : "" },
      request?.text ?? say("This table is private. A member can let you in."),
    ),
    recovered && h("p", { class: "callout" }, describeRecovery(recovered)),
    ways,
  ];
}

/** @param {import("../table/session.js").Session} session */
export function door(session) {
  document.title = session.table.kept?.name ?? "";
  return h(
    "div",
    { class: "lobby" },
    h("header", { class: "bar" }, homeLink()),
    alerts(session),
    h(
      "main",
      { class: "panel stack lone door", tabindex: -1 },
      icon("crown"),
      h("h1", {}, session.table.kept?.name),
      h("div", { class: "stack", "aria-live": "polite" }, asking(session)),
    ),
  );
}
