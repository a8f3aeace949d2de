// Taking a table off the first screen, once the player knows what that gives up.

import { request } from "../api.js";
import { confirmed } from "../ui/dialog.js";
import { paragraph, say } from "../words.js";

/** Says whether the table was left. @param {import("../protocol.js").ListedTable} table @param {string} game */
export async function leaveTable({ code, daily, lost, waiting }, game) {
  const consequence = paragraph(
    lost && say("You will not be able to take your place back from the other device."),
    daily?.first_try && say("This is your first try, so the day’s deal will have no result."),
    say("Your place is given up. If others are still playing, a bot takes your cards."),
  );
  const isOnlyAsking = waiting && !lost;
  if (!isOnlyAsking && !(await confirmed(say("Leave this game of {game}?", { game }), consequence, say("Leave"))))
    return false;
  await request("DELETE", `tables/${code}`);
  return true;
}
