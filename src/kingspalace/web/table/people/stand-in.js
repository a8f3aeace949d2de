// Having a bot play for someone.

import { confirmed } from "../../ui/dialog.js";
import { say } from "../../words.js";

/**
 * Asks first if that would forfeit a result.
 * @param {import("../session.js").Session} session
 * @param {number} person
 * @param {boolean} on
 */
export async function askStandIn(session, person, on) {
  const [warning, title] = [session.warning("stand_in", { person, on }), say("Let a bot stand in")];
  if (!warning || (await confirmed(title, warning, title))) await session.send("stand_in", { person, on });
}
