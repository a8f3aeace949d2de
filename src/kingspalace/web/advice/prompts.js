// What the keypad asks in every game.

import { say } from "../words.js";

/** The question about opponent 1 also shows how opponents are numbered. @param {number} number */
export const askForHandCount = (number) =>
  number === 1
    ? say("How many cards does the player after you hold?")
    : say("How many cards does opponent {number} hold?", { number });
