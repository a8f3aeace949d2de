// Taps round the edge of what shows of every card, and notes what each tap did. The table stands still meanwhile.
// What shows is worked out from the cards' transforms, and so not in the way that the board finds what was tapped.
async (selector) => {
  const { Stage } = await import("./board/stage.js");
  for (const slide of document.getAnimations()) slide instanceof CSSTransition ? slide.finish() : slide.cancel();
  const origin = document.querySelector(".board").getBoundingClientRect();
  const topFirst = [...document.querySelectorAll(".sprites .sprite")].sort((a, b) => b.style.zIndex - a.style.zIndex);
  const cards = topFirst.map((element) => {
    const style = getComputedStyle(element);
    const [w, h] = [parseFloat(style.width), parseFloat(style.height)];
    const { a, b, e, f } = new DOMMatrix(style.transform);
    const tag = element.dataset.tag && getComputedStyle(element, "::after");
    const shapes = [{ left: 0, top: 0, right: w, bottom: h, radius: w * 0.08 }];
    if (tag) {
      const [left, top, width, height] = [tag.left, tag.top, tag.width, tag.height].map(parseFloat);
      shapes.push({ left, top, right: left + width, bottom: top + height, radius: height / 2 });
    }
    const [middleX, middleY] = [origin.x + e + w / 2, origin.y + f + h / 2];
    /** Whether a point is on the card or its count, by at least `margin`. */
    const holds = (x, y, margin) => {
      const across = a * (x - middleX) + b * (y - middleY) + w / 2;
      const down = a * (y - middleY) - b * (x - middleX) + h / 2;
      return shapes.some(({ left, top, right, bottom, radius }) => {
        const outX = Math.max(0, left + radius - across, across - right + radius);
        const outY = Math.max(0, top + radius - down, down - bottom + radius);
        return outX * outX + outY * outY <= (radius - margin) ** 2;
      });
    };
    return { element, holds, box: element.getBoundingClientRect() };
  });
  const meet = (a, b) => a.left < b.right + 30 && b.left < a.right + 30 && a.top < b.bottom + 30 && b.top < a.bottom + 30;
  // The points furthest in these directions are the corners of what shows, its top and its far edge.
  const DIRECTIONS = [[-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [-1, 1]];

  const { draw } = Stage.prototype;
  const { answer } = window;
  let outcome;
  Stage.prototype.draw = ({ sprites }) => {
    const picked = sprites.filter(({ marks }) => marks?.picked).map(({ key }) => key);
    outcome ??= picked.length ? `pick ${picked.join(" ")}` : undefined;
  };
  const { refuse } = board;
  board.refuse = () => {};
  window.answer = (move) => {
    outcome = move;
    return "";
  };
  async function tap(x, y) {
    const target = document.elementFromPoint(x, y);
    const options = { bubbles: true, isPrimary: true, pointerType: "touch", clientX: x, clientY: y };
    dispatchEvent(new Event("pointercancel"));
    target.dispatchEvent(new PointerEvent("pointerdown", options));
    outcome = undefined;
    target.dispatchEvent(new PointerEvent("pointerup", options));
    const done = outcome ?? "nothing";
    for (let turns = 0; turns < 8; turns++) await null;
    return done;
  }

  const found = {};
  try {
    for (const [i, { element, holds, box }] of cards.entries()) {
      if (!element.matches(selector)) continue;
      const over = cards.slice(0, i).filter((other) => meet(other.box, box));
      const shows = (x, y, margin) =>
        x > 0 && x < innerWidth - 1 && y < innerHeight - 1 && holds(x, y, margin) && !over.some((it) => it.holds(x, y, -margin));
      const furthest = [];
      for (let x = Math.floor(box.left); x < box.right; x += 2) {
        const column = [];
        for (let y = Math.floor(box.top) - 24; y < box.bottom; y += 2) if (shows(x, y, 1.5)) column.push(y);
        for (const y of column.length ? [column[0], column.at(-1)] : [])
          DIRECTIONS.forEach(([across, down], way) => {
            const far = x * across + y * down;
            if (!(furthest[way]?.far >= far)) furthest[way] = { x, y, far };
          });
      }
      const taps = new Set();
      for (const { x, y } of furthest) taps.add(await tap(x, y));
      const face = [...element.querySelectorAll("svg > g")].find((g) => getComputedStyle(g).display !== "none");
      const index = [...(face?.querySelector(".rank")?.parentNode.children ?? [])].map((it) => it.getBoundingClientRect());
      const reads = index.every(({ x, y, width, height }) =>
        [0.1, 0.5, 0.9].every((across) =>
          [0.1, 0.5, 0.9].every((down) => shows(x + width * across, y + height * down, 0)),
        ),
      );
      found[element.dataset.key] = { taps: [...taps], reads, buried: element.matches(".is-buried") };
    }
  } finally {
    Stage.prototype.draw = draw;
    window.answer = answer;
    board.refuse = refuse;
  }
  return found;
};
