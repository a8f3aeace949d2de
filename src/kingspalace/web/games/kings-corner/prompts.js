// The band that tells a King's Corner player what they can do now, and lets them end the turn.

import { drawActions, undoButton } from "../../board/scene.js";
import { faceOf } from "../../cards/names.js";
import { say } from "../../words.js";

/** @import { Box } from "../../board/geometry.js" */
/** @import { Scene } from "../../board/scene.js" */
/** @import { Moves } from "./moves.js" */

/** @param {Moves} moves */
function promptFor(moves) {
  const { lit, chosen } = moves;
  if (!lit.length) return chosen && moves.offers.length ? say("Now tap where it goes") : say("Your turn");
  if (chosen) return moves.isReady(chosen) ? say("Now tap where it goes") : say("That fits nowhere");
  if (lit.some(({ kind }) => kind === "play")) return say("Your turn: pick a card");
  if (lit.some(({ kind }) => kind === "move")) return say("A whole pile can move");
  return moves.context.view.moved ? say("Nothing else fits") : say("Nothing fits");
}

/** The whole room hears this, so it tells no more of the hand than the move to come will. @param {Moves} moves */
function spokenPrompt({ context, offers }) {
  if (!offers.length) return undefined;
  return context.frame.automatic ? say("Nothing fits") : say("Your turn. Find a card that fits.");
}

/** It shows until the player next picks a card, however soon their turn comes round. @param {Moves} moves */
function whatWasMissed({ chosen, memory: { missed } }) {
  if (!missed || chosen) return undefined;
  const [{ source = "", target = "", cards = missed.piles[source] }] = missed.offers;
  const [card, top] = [faceOf(cards[0]), missed.piles[target].at(-1)];
  return top ? say("You missed {card} on {top}", { card, top: faceOf(top) }) : say("You missed {card}", { card });
}

/** @type {(scene: Scene, moves: Moves, band: Box) => void} */
export function drawPrompt(scene, moves, band) {
  const { context, lit, myTurn } = moves;
  const { view, frame, hint, news } = context;
  const allowed = lit.some(({ kind }) => kind === "end");
  const only = allowed && lit.length === 1;
  const automatic = only && frame.automatic;
  const soft = !myTurn || (lit.length > 0 && !allowed);
  const end = {
    key: "end",
    text: say("End turn"),
    marks: { primary: only, allowed, soft, ready: only, home: only, automatic, hint: hint?.kind === "end" },
    onTap: myTurn ? () => moves.end() : undefined,
  };
  const undo = automatic ? undoButton(context) : [];
  const prompt = whatWasMissed(moves) ?? (myTurn ? promptFor(moves) : undefined);
  const waiting = !prompt && view.to_move !== null && say("{name} to play", { name: frame.names[view.to_move] });
  const words = { news: !undo.length && news, prompt, waiting };
  drawActions(scene, band, words, view.seat === null || view.result ? [] : [...undo, end]);
  scene.spoken = spokenPrompt(moves);
}
