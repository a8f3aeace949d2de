// Play by keyboard: the arrows move between spots, and focus is never left on nothing.

import { middle } from "./geometry.js";

/** @import { Point } from "./geometry.js" */
/** @import { Spot } from "./scene.js" */
/** @import { Stage } from "./stage.js" */

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The spot that costs least, of those whose cost is finite. @type {(spots: Spot[], cost: (spot: Spot) => number) => Spot | undefined} */
const cheapest = (spots, cost) => spots.filter((spot) => cost(spot) < Infinity).sort((a, b) => cost(a) - cost(b))[0];

/** @type {(stage: Stage, spot: Spot | undefined) => void} */
const focus = (stage, spot) => stage.spots.elements.get(spot?.key ?? "")?.focus({ preventScroll: true });

/** @type {(stage: Stage, onEscape: () => void) => void} */
export function watchKeys(stage, onEscape) {
  stage.root.addEventListener("keydown", (event) => {
    const current = stage.spotAt(event.target);
    if (!current || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") onEscape();
    // A key held down must not play card after card.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const from = middle(current.box);
    const next = cheapest(stage.scene.spots, ({ box }) => {
      const [dx, dy] = [middle(box).x - from.x, middle(box).y - from.y];
      const ahead = dx * way.x + dy * way.y;
      return ahead > 8 ? ahead + 3 * Math.abs(dx * way.y + dy * way.x) : Infinity;
    });
    focus(stage, next);
  });
}

/** Moves the focus to where the picked card can go. @param {Stage} stage */
export function focusWanted(stage) {
  focus(
    stage,
    stage.scene.spots.find((spot) => spot.marks?.wanted),
  );
}

/** Returns to the player's cards: the nearest to `near`, and one that can be played if any can. @type {(stage: Stage, near?: Spot) => void} */
export function focusHome(stage, near) {
  const { spots } = stage.scene;
  const from = middle(near?.box ?? { x: 0, y: 0, w: 0, h: 0 });
  const home = cheapest(spots, ({ box, marks }) =>
    marks?.home ? Math.hypot(middle(box).x - from.x, middle(box).y - from.y) + (marks.ready ? 0 : 1e4) : Infinity,
  );
  focus(stage, home ?? spots[0]);
}

/** Runs a redrawing, and finds focus a new place if its spot has gone. @type {(stage: Stage, redraw: () => void) => void} */
export function preservingFocus(stage, redraw) {
  const before = stage.root.contains(document.activeElement) ? stage.spotAt(document.activeElement) : undefined;
  redraw();
  if (!before || stage.spotAt(document.activeElement)) return;
  if (stage.spots.elements.has(before.key)) focus(stage, before);
  else focusHome(stage, before);
}
