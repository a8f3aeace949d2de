// Finds the place where a floating note hides least.

/** @typedef {{left: number, top: number, width: number, height: number}} Rectangle */
/** What covering a pixel costs, for the elements that match a selector. @typedef {readonly (readonly [string, number])[]} Costs */

const MARGIN = 6;

/** @param {Rectangle} a @param {Rectangle} b */
function overlap(a, b) {
  const across = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
  const down = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top);
  return Math.max(0, across) * Math.max(0, down);
}

/**
 * Moves a note to where it hides least. Ties go to the middle, then to its present height, then to the highest.
 * @param {HTMLElement} note positioned from the corner of `room`
 * @param {Rectangle} room
 * @param {Element} scope holds whatever the note might hide
 * @param {Costs} costs
 */
export function placeClear(note, room, scope, costs) {
  const things = costs.flatMap(([selector, cost]) =>
    [...scope.querySelectorAll(selector)]
      .filter((thing) => thing !== note && !thing.closest("[inert]"))
      .map((thing) => ({ box: thing.getBoundingClientRect(), cost })),
  );
  const [width, height] = [note.offsetWidth, note.offsetHeight];
  const spare = room.width - width;
  const fits = (/** @type {number} */ top) => top + height + MARGIN <= room.height;
  const present = parseFloat(note.style.top);
  const places = [];
  for (const left of [spare / 2, spare - MARGIN, MARGIN]) {
    if (fits(present)) places.push({ left, top: present });
    for (let top = MARGIN; fits(top); top += MARGIN) places.push({ left, top });
  }
  let best = { left: spare / 2, top: MARGIN, cost: Infinity };
  for (const { left, top } of places) {
    const covered = { left: room.left + left, top: room.top + top, width, height };
    const cost = things.reduce((sum, thing) => sum + thing.cost * overlap(thing.box, covered), 0);
    if (cost < best.cost) best = { left, top, cost };
    if (cost === 0) break;
  }
  Object.assign(note.style, { left: `${best.left}px`, top: `${best.top}px` });
}
