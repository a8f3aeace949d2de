// A double tap, or Enter, acts once. By its second tap something else may lie under the finger: the next card, or a dialog's button.

/** A finger's second tap begins within this many milliseconds, and pixels, of the first one's end. */
const SOON = 450;
const NEAR = 28;
/** Controls that are meant to be tapped again and again, such as a stepper's. */
const REPEATING = "[data-repeats]";
/** Someone who taps more often than this means it, and must not be ignored for ever. */
const LONGEST_RUN = 3;

/** @type {PointerEvent | null} */
let lastRelease = null;
/** Which tap of a quick run in one place the latest press is, from 1. */
let count = 1;
let [wasRepeating, isRepeating, byMouse, hasClicked] = [false, false, false, false];

/** When a key last pressed a control, if nothing else has been done since. */
let keyedAt = -Infinity;

/** Whether the press that is under way, or has just ended, is to be ignored. */
export const isSecondTap = () => count > 1 && !hasClicked && !(wasRepeating && isRepeating);

/** @type {<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) => void} */
const hearFirst = (type, listener) => addEventListener(type, listener, { capture: true });

hearFirst("pointerdown", ({ target, pointerType, timeStamp, clientX, clientY }) => {
  [wasRepeating, isRepeating] = [isRepeating, target instanceof Element && target.closest(REPEATING) !== null];
  [byMouse, hasClicked, keyedAt] = [pointerType === "mouse", false, -Infinity];
  const follows =
    lastRelease !== null &&
    (byMouse || timeStamp - lastRelease.timeStamp < SOON) &&
    Math.hypot(clientX - lastRelease.clientX, clientY - lastRelease.clientY) < NEAR;
  count = follows && count < LONGEST_RUN ? count + 1 : 1;
});

// The system times a mouse's clicks, at the speed that its owner has set.
hearFirst("mousedown", ({ detail }) => {
  if (byMouse && detail <= 1) count = 1;
});

hearFirst("pointerup", (event) => {
  lastRelease = event;
});

hearFirst("pointercancel", () => {
  [lastRelease, keyedAt] = [null, -Infinity];
});

hearFirst("keydown", ({ key }) => {
  if (key !== "Enter" && key !== " ") keyedAt = -Infinity;
});

// Text can be pasted or dictated with no key.
hearFirst("input", () => {
  keyedAt = -Infinity;
});

/** Keyboards and screen readers click with no press, and a `detail` of 0. @param {MouseEvent} click */
function isSecondKey({ target, timeStamp, isTrusted }) {
  // Inputs are exempt, since they show what a second press did. So are labels, which pass clicks on to inputs.
  if (!isTrusted || !(target instanceof Element) || target.closest(`${REPEATING}, input, label`)) return false;
  if (timeStamp - keyedAt < SOON) return true;
  keyedAt = timeStamp;
  return false;
}

hearFirst("click", (event) => {
  if (event.detail > 0 ? isSecondTap() : isSecondKey(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  hasClicked = true;
});
