// Taps and drags, by mouse, finger or pen.

import { isSecondTap } from "../ui/double-tap.js";
import { contains, middle } from "./geometry.js";

/** @import { Point } from "./geometry.js" */
/** @import { Spot } from "./scene.js" */
/** @import { Stage } from "./stage.js" */

/** Pixels that a press may drift and still be a tap. */
const DRIFT = 9;
/** A drag that never gets further than this was a clumsy tap. */
const CLUMSY = 20;
/** Milliseconds within which a click is the echo of a press that has been dealt with. */
const ECHO = 700;

/**
 * @param {Stage} stage
 * @param {{onTap: (spot: Spot, byKeyboard: boolean) => void, onDrag: (spot: Spot | null) => void,
 *   onFelt: () => void}} listeners `onDrag` hears of a drag's start and, after any drop, of its end
 */
export function watchGestures(stage, { onTap, onDrag, onFelt }) {
  const { root } = stage;
  /** @type {{pointer: number, spot: Spot, from: Point, furthest: number, dragging: boolean} | null} */
  let press = null;
  let releasedAt = -Infinity;
  /** @type {(spot: Spot, byKeyboard: boolean) => void} */
  const tap = (spot, byKeyboard) => (spot.marks?.felt ? onFelt() : onTap(spot, byKeyboard));

  /** The drop under the pointer or, failing that, under the middle of the cards. @param {PointerEvent} event */
  function dropAt(event) {
    const { left, top } = root.getBoundingClientRect();
    const carried = stage.scene.sprites.find((sprite) => stage.held?.keys.includes(sprite.key));
    const points = [{ x: (event.clientX - left) / stage.unit, y: (event.clientY - top) / stage.unit }];
    if (carried) points.push(middle(stage.located(carried).box));
    return points.flatMap((point) => stage.scene.drops.filter((drop) => contains(drop.box, point)))[0];
  }

  /** @param {string} [key] */
  function lightDrop(key) {
    for (const [name, panel] of stage.panels.elements) panel.toggleAttribute("data-over", name === key);
  }

  /** @param {Spot} [spot] */
  function hover(spot) {
    for (const [key, sprite] of stage.sprites.elements)
      sprite.toggleAttribute("data-hover", !!spot?.cards?.includes(key));
  }

  function endPress() {
    const wasDragging = press?.dragging;
    press = null;
    lightDrop();
    if (wasDragging) onDrag(null);
  }

  root.addEventListener("pointerdown", (event) => {
    const spot = stage.spotUnder(event);
    releasedAt = -Infinity;
    if (!event.isPrimary || event.button !== 0) return;
    endPress();
    if (!spot) return;
    const from = { x: event.clientX, y: event.clientY };
    press = { pointer: event.pointerId, spot, from, furthest: 0, dragging: false };
  });

  root.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") hover(press ? undefined : stage.spotUnder(event));
    if (press?.pointer !== event.pointerId) return;
    const [dx, dy] = [event.clientX - press.from.x, event.clientY - press.from.y];
    press.furthest = Math.max(press.furthest, Math.hypot(dx, dy));
    const keys = press.spot.drags;
    if (!keys || press.furthest <= DRIFT) return;
    if (!press.dragging) {
      press.dragging = true;
      root.setPointerCapture(event.pointerId);
      onDrag(press.spot);
    }
    stage.hold({ keys, by: { x: dx / stage.unit, y: dy / stage.unit } });
    lightDrop(dropAt(event)?.key);
  });

  root.addEventListener("pointerup", (event) => {
    if (press?.pointer !== event.pointerId) return;
    const { spot, furthest, dragging } = press;
    releasedAt = event.timeStamp;
    if (dragging && furthest > CLUMSY) dropAt(event)?.onDrop();
    endPress();
    // The table may have changed under the finger: the tap is for that spot as it is now.
    const tapped = stage.scene.spots.find(({ key }) => key === spot.key);
    const stayed = furthest <= CLUMSY || (!dragging && isOver(stage.spots.elements.get(spot.key), event));
    if (tapped && stayed && !isSecondTap()) tap(tapped, false);
  });

  root.addEventListener("pointercancel", (event) => press?.pointer === event.pointerId && endPress());
  root.addEventListener("pointerleave", () => {
    hover();
    if (!press?.dragging) endPress();
  });
  root.addEventListener("contextmenu", (event) => press && event.preventDefault());

  // Keyboards and screen readers click without pressing.
  root.addEventListener(
    "click",
    (event) => {
      if (event.detail > 0 && event.timeStamp - releasedAt < ECHO) return event.stopPropagation();
      const spot = stage.spotAt(event.target);
      if (spot) tap(spot, true);
      else if (event.target === root || stage.sprites.root.contains(/** @type {Node} */ (event.target))) onFelt();
    },
    { capture: true },
  );
}

/** @type {(element: HTMLElement | undefined, event: PointerEvent) => boolean} */
function isOver(element, event) {
  const box = element?.getBoundingClientRect();
  return !!box && contains({ x: box.x, y: box.y, w: box.width, h: box.height }, { x: event.clientX, y: event.clientY });
}
