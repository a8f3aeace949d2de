// The portraits, in the manner and on the grid of the court cards: eyes at y = 27, chin at 41, centred on x = 0.
// Each shape is a fill and a path, back to front. "skin" is the sitter's, and "none" leaves only the line.

import { dot, pair } from "../cards/courts.js";

/** @typedef {[fill: string, path: string, line?: string]} Shape */
/** The expression is drawn between `under` and `over`. @typedef {{skin: string, under: Shape[], over: Shape[]}} Drawing */

export const INK = "#2a2030";
const [GOLD, WHITE, STEEL, RED, NAVY] = ["#e9b949", "#fffdf6", "#cfd9e2", "#b9273a", "#27407a"];
const [TEAL, PLUM, GREEN, ROSE] = ["#22706a", "#6a35a0", "#3f7a45", "#f2a9a9"];
const [PALE, FAIR, TAN, BROWN, DARK] = ["#f9dcc0", "#f0c9a0", "#dca777", "#b97f55", "#96623f"];
const [BLACK, AUBURN, BLOND, GREY] = ["#33262a", "#a84a22", "#e6b04c", "#e4e2e0"];

/** A path and its reflection. The path starts with M, and goes on in small letters. @param {string} d */
const both = (d) => d + d.replace(/([Mmlqc])([^a-zA-Z]*)/g, (_, command, numbers) => command + reflected(numbers));
/** @param {string} numbers */
const reflected = (numbers) =>
  numbers
    .match(/-?\d*\.?\d+/g)
    ?.map((n, i) => (i % 2 ? n : -n))
    .join(" ");

/** @type {(fill: string) => Shape} */
const robe = (fill) => [fill, "M-16.6 46.3Q-12 42-5 41.5H5Q12 42 16.6 46.3a24 24 0 0 1-33.2 0Z"];
/** @type {(fill: string) => Shape} */
const collar = (fill) => [fill, both("M0 46l-5-5-7 2 5 7z")];
/** @type {Shape} */
const RUFF = [WHITE, "M-8 39a3 3 0 1 0 0 6 3 3 0 0 0 5.2 2 3.2 3.2 0 0 0 5.6 0A3 3 0 0 0 8 45a3 3 0 1 0 0-6Z"];
/** @type {Shape} */
const NECK = ["skin", "M-4.5 38v5q4.5 6 9 0v-5Z"];
/** @type {Shape} */
const EARS = ["skin", pair(11.2, 29, 2.4)];
/** @type {Shape} */
const HEAD = ["skin", "M-11 23C-11 10 11 10 11 23v6C11 37 5.5 41.5 0 41.5S-11 37-11 29Z"];
/** A gap in a beard, for the mouth. @type {Shape} */
const CHIN = ["skin", "M-5 34h10c0 8-10 8-10 0Z", "none"];
/** @type {Shape} */
const NOSE = ["none", "M.4 28.5l1.2 3.5H-.6"];
/** @type {Shape} */
const GLASSES = ["#ffffff30", `${pair(4.9, 27, 3.8)}M-1.1 26.5h2.2`];
/** @type {(fill: string) => Shape} */
const beard = (fill) => [fill, "M-11 29C-13 41-7 48 0 51c7-3 13-10 11-22C9 34 5 33.5 0 33.5S-9 34-11 29Z"];
/** @type {(fill: string) => Shape} */
const moustache = (fill) => [fill, both("M0 32.5c-3-2-5 2-8.5 1 1 3 6.5 2.6 8.5 1z")];
/** @type {(fill: string) => Shape} */
const parting = (fill) => [fill, "M0 17C-2 21-8 21-11 28-15 20-11 11 0 11s15 9 11 17C8 21 2 21 0 17Z"];
/** @type {(fill: string) => Shape} */
const fringe = (fill) => [fill, "M-11.5 26C-15 7 15 7 11.5 26 10 22 7 21 5 18.5 0 22-8 20-11.5 26Z"];
/** @type {(fill: string) => Shape} */
const locks = (fill) => [fill, "M-11 16C-16 22-13 29-16 35c0 5 6 5 8 2H8c2 3 8 3 8-2-3-6 0-13-5-19Z"];
/** @type {(fill: string) => Shape} */
const tresses = (fill) => [fill, "M-10 15C-19 20-14 30-18 38c-2 5 1 8 6 8h24c5 0 8-3 6-8C14 30 19 20 10 15Z"];
/** @type {Shape[]} */
const CORONET = [
  [GOLD, "M-7 14-9 5.5l5 4L0 3.5l4 6 5-4L7 14Q0 12-7 14Z"],
  [RED, dot(0, 10, 1.3)],
];

/** @type {(skin: string, behind: Shape[], over: Shape[], onFace?: Shape[]) => Drawing} */
const person = (skin, behind, over, onFace = []) => ({ skin, under: [...behind, HEAD, ...onFace, NOSE], over });

/** @type {Shape} */
const ANIMAL_HEAD = ["skin", "M-14 29C-14 9 14 9 14 29c0 8-7 12.5-14 12.5S-14 37-14 29Z"];
/** @type {(fill: string) => Shape} */
const muzzle = (fill) => [fill, "M-7 35c0-8 14-8 14 0 0 8-14 8-14 0Z", "none"];
/** @type {(fill: string) => Shape} */
const snout = (fill) => [fill, "M-2.2 31q2.2-1.2 4.4 0Q2 33 0 33.6-2 33-2.2 31Z"];
/** @type {Shape} */
const WHISKERS = ["none", both("M-8 33l-9-1.5m9 3.5l-8.5 2")];
/** @type {(fill: string) => Shape} */
const bowTie = (fill) => [fill, both("M0 46l-6-3 0 6z") + dot(0, 46, 1.4)];

/** @type {(skin: string, behind: Shape[], onFace: Shape[], over: Shape[]) => Drawing} */
const animal = (skin, behind, onFace, over) => ({ skin, under: [...behind, ANIMAL_HEAD, ...onFace], over });

/** Default portraits: someone who has not chosen one gets the first that is free. */
export const FOR_ANYONE = ["knight", "minstrel", "archer", "painter", "pirate", "scholar", "jack"];

/** @type {Record<string, Drawing>} */
export const PEOPLE = {
  king: person(
    PALE,
    [robe(RED), collar(WHITE), locks(GREY)],
    [
      moustache(GREY),
      [GOLD, `M-12 17-15 6l7.5 6L0 4l7.5 8L15 6l-3 11ZM-12.5 16h25v4.5h-25Z${pair(15, 5.5, 1.6)}${dot(0, 4, 1.8)}`],
      [RED, dot(0, 12, 1.7) + pair(7, 18.2, 1)],
    ],
    [beard(GREY), CHIN],
  ),
  queen: person(
    BROWN,
    [tresses(BLACK), robe(PLUM), NECK],
    [
      parting(BLACK),
      [GOLD, `M-11 17-14 8l5.5 3.5L-7 5.5l4 4.5 3-6 3 6 4-4.5 1.5 6L14 8l-3 9Q0 13.5-11 17Z${pair(11.6, 34, 1.6)}`],
      [WHITE, pair(14, 7.4, 1.4) + dot(0, 4, 1.6) + pair(5, 45, 1.3) + pair(2.6, 46.8, 1.3) + dot(0, 47.6, 1.4)],
    ],
  ),
  prince: person(
    DARK,
    [robe(NAVY), NECK, collar(WHITE), EARS],
    [[BLACK, "M-11.5 25C-15 7 15 7 11.5 25L9 19.5Q0 18-9 19.5Z"], ...CORONET],
  ),
  princess: person(
    PALE,
    [robe("#d9578c"), NECK, [BLOND, both("M-11 20c-11-3-12 10-8 18 6-2 7-9 8-14z")], [RED, pair(12.6, 21, 2.2)]],
    [parting(BLOND), ...CORONET],
  ),
  grandfather: person(
    FAIR,
    [robe(TEAL), NECK, collar(WHITE), [GREY, both("M-9 17c-7 0-7 8-4 12l4 0z")], EARS],
    [moustache(WHITE), GLASSES, ["none", "M-4 17.5q4-1.4 8 0M-5 20q5-1.4 10 0"]],
  ),
  grandmother: person(
    PALE,
    [robe(PLUM), RUFF, [GREY, dot(0, 9.5, 5.6) + pair(11, 26, 3.8)]],
    [parting(GREY), GLASSES, [GOLD, pair(11.6, 33, 1.5) + dot(0, 47, 1.8)]],
  ),
  rajah: person(
    BROWN,
    [robe(TEAL), EARS],
    [
      moustache(BLACK),
      [RED, "M-12 26C-21 12-8 5 0 5s21 7 12 21Q7 21 0 18-7 21-12 26Z"],
      ["none", "M0 18Q5 12 12 10M0 18Q-5 12-12 10M6 20.5Q10 16 15 16M-6 20.5Q-10 16-15 16"],
      [GOLD, dot(0, 15, 2.6)],
    ],
    [beard(BLACK), CHIN],
  ),
  lady: person(
    TAN,
    [robe(NAVY), [TEAL, "M-15 28C-17 3 17 3 15 28c0 8-3 11-1 15C8 52-8 52-14 43c2-4-1-7-1-15Z"]],
    [
      [TEAL, "M-11.5 29C-15 6 15 6 11.5 29Q9 20 0 18-9 20-11.5 29Z"],
      ["none", "M-11 39Q0 50 12 38"],
      [GOLD, pair(8.6, 17.6, 1.2) + pair(4.6, 14.8, 1.2) + dot(0, 14, 1.6)],
    ],
  ),
  jack: person(
    FAIR,
    [robe(NAVY), locks(AUBURN), NECK, collar(WHITE)],
    [
      fringe(AUBURN),
      [WHITE, "M3 13C2 6 9 1 18 3c-2 1.4-2 2-1.4 3C14 6.5 15 7.5 14 9 11 10 9 12 3 13Z"],
      [RED, "M-12 18C-22 15-17 6-4 7c8 0 12 3 19 4.5 2.5 2 0 5.5-3 6.5Z"],
      [GOLD, "M-12.4 16Q0 13.5 12.4 16v3.6Q0 17-12.4 19.6Z"],
    ],
  ),
  knight: person(
    TAN,
    [robe(RED), [RED, "M-2 11C-4 1 10 0 15 8 10 6 6 7 3 11Z"], [STEEL, "M-14 26C-15 4 15 4 14 26v13L9 46H-9l-5-7Z"]],
    [
      [STEEL, "M-14.5 23-13 16Q0 10 13 16l1.5 7Q0 18-14.5 23Z"],
      ["none", "M-7 16.5v2.5M-2.4 15.4V18M2.4 15.4V18M7 16.5v2.5"],
      [GOLD, pair(14, 22, 2)],
    ],
  ),
  minstrel: person(
    DARK,
    [robe(RED), [BLACK, pair(12.5, 29, 5) + pair(14, 21, 5.5) + pair(9, 13, 6) + dot(0, 10.5, 6.5)], RUFF],
    [
      [BLACK, pair(8.6, 17, 3.8) + pair(3, 15, 4.2)],
      [GOLD, "M-12.5 19Q0 11 12.5 19l-1 2.6Q0 14.5-11.5 21.6Z"],
    ],
  ),
  archer: person(
    PALE,
    [robe("#7a5230"), [GREEN, "M0 4C9 8 18 18 16 32 15 41 8 45 0 49-8 45-15 41-16 32-18 18-9 8 0 4Z"]],
    [
      fringe("#6b4226"),
      [GREEN, "M0 4C9 8 18 18 16 32 13 22 8 16 0 13.5-8 16-13 22-16 32-18 18-9 8 0 4Z"],
      [GOLD, dot(0, 47, 2)],
    ],
  ),
  painter: person(
    FAIR,
    [robe(WHITE), locks(BLOND), NECK, bowTie(RED)],
    [fringe(BLOND), [NAVY, "M11 18C22 17 17 6 2 7.5L2 4.5H0L-.5 7.7C-13 8-17 15-11 19Q0 15 11 18Z"]],
  ),
  pirate: person(
    BROWN,
    [robe(NAVY), locks(BLACK), NECK, collar(WHITE), [RED, "M10 19l10 1-3 3 2 6-8-6Z"]],
    [
      [RED, "M-12 23C-14 6 14 6 12 23Q0 17.5-12 23Z"],
      [WHITE, pair(7, 17.4, 1.1) + dot(0, 16.6, 1.1) + pair(3.6, 13.4, 1.1), "none"],
      [GOLD, dot(-12, 34, 2)],
    ],
  ),
  scholar: person(
    FAIR,
    [robe(PLUM), [BLACK, "M-14 38V22c0-14 28-14 28 0v16Z"], NECK, collar(WHITE)],
    [
      [BLACK, "M-11.5 21.5C-12 9 12 9 11.5 21.5Z"],
      [NAVY, "M-10 11v6Q0 14 10 17v-6ZM0 4.5l17 5-17 5-17-5Z"],
      [GOLD, "M14 10h1v7l1.5 4h-4l1.5-4Z"],
      GLASSES,
    ],
  ),
  wizard: person(
    DARK,
    [robe(NAVY), locks(WHITE)],
    [
      moustache(WHITE),
      [PLUM, "M-11 18C-7 8-3 0 11 3 6 6 8 12 11 18ZM-18 21C-12 14 12 14 18 21Q0 18.5-18 21Z"],
      [GOLD, "M0 7l1 2.5 2.5 1-2.5 1L0 14l-1-2.5-2.5-1 2.5-1Z", "none"],
    ],
    [beard(WHITE), CHIN],
  ),
};

/** A mouse, a cat, a monkey, a bear, a fox, a hound, a panda, a rook, an owl and a rabbit. @type {Record<string, Drawing>} */
export const BOTS = {
  pip: animal(
    "#c3bcc0",
    [robe(RED), bowTie(GOLD), ["skin", pair(13, 14, 8.5)], [ROSE, pair(13, 14, 5.4)]],
    [muzzle(WHITE)],
    [snout(ROSE), WHISKERS],
  ),
  duchess: animal(
    WHITE,
    [robe(PLUM), ["skin", both("M-14 25q-3-10-1-18 7 2 11 8z")], [ROSE, both("M-12.5 19l-.5-8 6 5z"), "none"]],
    [
      [WHITE, pair(7.6, 43.4, 1.6) + pair(4, 45.4, 1.6)],
      [RED, dot(0, 46.6, 2.1)],
    ],
    [snout(ROSE), WHISKERS, ...CORONET],
  ),
  jester: animal(
    "#8a5634",
    [robe(TEAL), RUFF, ["skin", pair(15.5, 29, 4.8)], [FAIR, pair(15.8, 29, 2.6)]],
    [[FAIR, "M0 23C-6 17-14 25-8.5 31-12 44 12 44 8.5 31 14 25 6 17 0 23Z"]],
    [
      [INK, pair(1.2, 32, 0.4)],
      [TEAL, "M0 17C-4 3-19 2-21 16c4-5 8-4 9 4Z"],
      [RED, "M0 17C4 3 19 2 21 16c-4-5-8-4-9 4Z"],
      [GOLD, `M-12.5 18Q0 13 12.5 18v3Q0 16-12.5 21Z${pair(21, 18, 2.3)}`],
    ],
  ),
  baron: animal(
    "#b07a4a",
    [robe(NAVY), collar(WHITE), ["skin", pair(12.5, 17, 5)], [FAIR, pair(12.8, 16.6, 2.4)]],
    [muzzle(FAIR)],
    [
      snout(INK),
      ["#ffffff40", dot(4.8, 27, 3.8), GOLD],
      ["none", "M8.6 28q4 7 2 15", GOLD],
      [BLACK, "M-7 14-8 3H8L7 14h5v3h-24v-3Z"],
      [RED, "M-7.2 11H7.2L7 14H-7Z"],
    ],
  ),
  trix: animal(
    "#e0782c",
    [robe(GREEN), collar(WHITE), ["skin", both("M-14 26q-4-11-1-21 8 3 12 10z")], [BLACK, both("M-13 19l-.5-10 7 7z")]],
    [
      [WHITE, both("M0 33c-4-1-8-4-14-5l-4 5 4 1c2 5 8 7.5 14 7.5"), "none"],
      ["none", both("M-14 28l-4 5 4 1c2 5 8 7.5 14 7.5")],
    ],
    [snout(INK)],
  ),
  squire: animal(
    "#e2b984",
    [robe(NAVY), [RED, "M-10 40h20v4Q0 49-10 44Z"], [GOLD, dot(0, 48, 2.4)]],
    [[WHITE, "M-1.5 14h3L3 30H-3Z", "none"], muzzle(WHITE)],
    [
      snout(INK),
      ["#6b4226", both("M-9 16c-9-1-13 15-10 21 7 4 9-8 10-21z")],
      [GREEN, "M-11 17C-9 7 6 5 13 17Q0 14-11 17Z"],
      [RED, "M4 13Q6 4 15 4 13 11 4 13Z"],
    ],
  ),
  domino: animal(
    WHITE,
    [robe(BLACK), bowTie(RED), [BLACK, pair(11.5, 15.5, 5.4)]],
    [
      [BLACK, both("M-2 25c-2-5-9-1-9 5 2 5 10 1 9-5z")],
      [WHITE, pair(4.7, 26.6, 2.7), "none"],
    ],
    [snout(INK)],
  ),
  rook: animal(
    "#4d5273",
    [robe(RED), RUFF],
    [[WHITE, pair(4.7, 26.4, 4)]],
    [
      [GOLD, "M-4.5 32Q0 27.5 4.5 32L0 36.5Z"],
      [STEEL, "M-9 17-10.5 6H-6v3.5h3.6V6h4.8v3.5H6V6h4.5L9 17Q0 14.5-9 17Z"],
    ],
  ),
  countess: animal(
    "#a9805a",
    [robe(TEAL), RUFF, ["skin", both("M-13 23q-4-7-3-13 6 1 11 5z")]],
    [
      [PALE, "M0 23C-8 13-18 28-8 36L0 41l8-5C18 28 8 13 0 23Z"],
      [WHITE, pair(4.8, 27, 3.9), GOLD],
    ],
    [[GOLD, "M-2.2 30.5Q0 28.5 2.2 30.5L0 35Z"], ...CORONET],
  ),
  page: animal(
    "#efe2d0",
    [
      robe(NAVY),
      collar(WHITE),
      ["skin", both("M-10 19c-7-20 9-22 8-3z")],
      [ROSE, both("M-7.5 16c-4-13 4-14 3 0z"), "none"],
    ],
    [muzzle(WHITE)],
    [snout(ROSE), WHISKERS],
  ),
};

/** The winner's crown, tipped over one corner of the disc. @type {Shape[]} */
export const CROWN = [
  [
    "#ffd75e",
    `M-21 20-30.5 12.5l6.5-.5-1-8 7 4 3-6 1.5 12Z${dot(-30.5, 12.5, 1.6)}${dot(-25, 4, 1.6)}${dot(-15, 2, 1.6)}`,
  ],
  [RED, dot(-19.6, 13.4, 1.5)],
];

/** @type {Shape} */
const BLUSH = ["#de54484d", pair(7, 32, 2.3), "none"];

/** @type {Record<"calm" | "pleased" | "dismayed", Shape[]>} */
export const EXPRESSIONS = {
  calm: [BLUSH, [INK, pair(4.6, 27, 1.2)], ["none", `${both("M-7.2 23.6q2.4-1.5 4.8-.4")}M-3.4 36q3.4 2.6 6.8 0`]],
  pleased: [
    BLUSH,
    [INK, both("M-7.2 28q2.6-4.6 5.2 0-2.6-2.6-5.2 0z")],
    ["#8c1f2f", "M-5 34.8H5c-1 7-9 7-10 0Z"],
    [WHITE, "M-4.2 35.2H4.2l-.6 1.6H-3.6Z", "none"],
  ],
  dismayed: [
    [WHITE, pair(4.6, 27.4, 2.3)],
    [INK, pair(4.6, 27.6, 0.8) + both("M-8 24.4q3.5 0 5.6-2.6-1.6 3.2-5.6 2.6z")],
    ["#8c1f2f", "M-4 39c0-5.5 8-5.5 8 0Q0 37.6-4 39Z"],
    ["#9fdcff", "M-8 30q-4 6 0 6t0-6Z"],
  ],
};
