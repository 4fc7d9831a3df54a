// The bare box of a set: its walls and its floor.

import { between } from "../luck";
import {
  type Art,
  arch,
  at,
  box,
  cut,
  darker,
  disc,
  flat,
  line,
  mix,
  paired,
  row,
  seam,
  shade,
  times,
  wash,
} from "../paint";
import { raindrops } from "./fittings";
import { DARK_WOOD, HORIZON, PAPER, type Setting } from "./kit";

export const band = (from: number, to: number) => box(-200, from, 1400, to - from);
/** Where a line that leaves the back wall at x has got to by y. */
const nearer = (x: number, y: number) => Math.round(500 + (x - 500) * (1 + (y - HORIZON) / 420));
const DEPTHS = [350, 372, 398, 429, 466, 510, 562, 624, 700, 800];

/** Every slab of a floor that is `width` wide at the back wall. */
function slabs(width: number, draw: (outline: string, column: number, depth: number) => string, stagger = 0): string {
  return row(DEPTHS.length - 1, (depth) => {
    const [far = 0, near = 0] = DEPTHS.slice(depth);
    return row(Math.ceil(1400 / width) + 1, (column) => {
      const x = (column - (depth % 2) * stagger) * width - 200;
      return draw(
        `M${nearer(x, far)} ${far}H${nearer(x + width, far)}L${nearer(x + width, near)} ${near}H${nearer(x, near)}Z`,
        column,
        depth,
      );
    });
  });
}

const mottled = (draw: (keep: (outline: string, ...where: number[]) => string) => string): Art => [
  wash(
    "#1a1026",
    0.1,
    draw((outline, ...where) => (between(0, 3, ...where) === 1 ? outline : "")),
  ),
  wash(
    "#fff8e8",
    0.05,
    draw((outline, ...where) => (between(0, 3, ...where) === 2 ? outline : "")),
  ),
  seam(
    1.5,
    draw((outline) => outline),
  ),
];
const courses = (width: number, height: number): Art =>
  mottled((keep) =>
    row(Math.ceil(600 / height), (y) =>
      row(Math.ceil(1400 / width) + 1, (x) =>
        keep(box((x - (y % 2) / 2) * width - 200, HORIZON - (y + 1) * height, width, height), x, y),
      ),
    ),
  );
const strewn = (count: number, lot: string, draw: (x: number, y: number, size: number) => string) =>
  row(count, (i) => {
    const y = between(372, 720, lot, i);
    return draw(between(-180, 1180, i, lot), y, y / 500);
  });
const panelling = (colour: string): Art => [
  cut(darker(colour, 0.38), band(262, HORIZON)),
  shade(row(20, (i) => box(i * 70 - 192, 278, 54, 50, 2))),
  cut(mix(colour, PAPER, 0.3), band(257, 264)),
];

export const WALLS = {
  stripes: (colour: string) => [
    wash(
      PAPER,
      0.09,
      row(28, (i) => box(i * 50 - 200, -250, 22, 520)),
    ),
    panelling(colour),
  ],
  damask: (colour: string) => [
    wash(
      PAPER,
      0.11,
      row(13, (y) =>
        row(24, (x) => `M${x * 60 + (y % 2) * 30 - 200} ${y * 40 - 250}q2 9 9 12q-7 3-9 12q-2-9-9-12q7-3 9-12Z`),
      ),
    ),
    panelling(colour),
  ],
  plaster: () => [
    cut(
      DARK_WOOD,
      row(5, (i) => box(i * 300 - 108, -250, 16, 600)),
    ),
    shade(band(276, HORIZON)),
  ],
  stone: () => courses(104, 50),
  brick: () => courses(64, 27),
  planks: () => mottled((keep) => row(30, (i) => keep(box(i * 48 - 200, -250, 48, 600), i))),
  tiles: () => [
    flat("#d6dcd2", band(190, HORIZON)),
    seam(
      1,
      row(44, (i) => `M${i * 32 - 200} 190V350`),
      row(5, (i) => `M-200 ${190 + i * 32}H1200`),
    ),
    cut("#3f7a74", band(182, 192)),
  ],
  rafters: () => [
    mottled((keep) => row(20, (i) => keep(band(i * 30 - 250, i * 30 - 220), i))),
    at(500, 0, paired(wash("#1a1026", 0.45, "M0-250H700V350H620L0-40Z"), line(DARK_WOOD, 26, "M0-40L620 350"))),
  ],
  glass: (_: string, setting: Setting) => [
    flat(setting.sky, band(-250, 290)),
    setting.wet && times(9, (i) => at(i * 125, 170 + (i % 2) * 90, raindrops(`${setting.seed}${i}`))),
    wash("#2c5468", 0.7, band(236, 290)),
    line(
      "#d4dccc",
      6,
      row(12, (i) => arch(i * 125 - 187, 290, 125, 230)),
      "M-200 56H1200M-200 190H1200",
    ),
    cut("#96604c", band(286, HORIZON)),
  ],
  rock: () => [
    shade(row(22, (i) => `M${i * 66 - 220} ${between(20, 300, i)}l50-40l64 22l-18 58l-70 10Z`)),
    wash("#4c7a5c", 0.25, band(196, 208)),
  ],
};

export const FLOORS = {
  boards: () => mottled((keep) => slabs(230, keep, 0.5)),
  flags: () => mottled((keep) => slabs(84, keep, 0.5)),
  checks: () =>
    wash(
      "#1a1026",
      0.36,
      slabs(70, (outline, column, depth) => ((column + depth) % 2 ? outline : "")),
    ),
  grass: () => [
    wash(
      "#e8f0a0",
      0.09,
      strewn(14, "sun", (x, y, size) => disc(x, y, 90 * size, 13 * size)),
    ),
    seam(
      2,
      strewn(60, "tuft", (x, y) => `M${x - 7} ${y - 8}l4 8m3 0v-12m3 12l5-9`),
    ),
    flat(
      "#f0e8c0",
      strewn(26, "daisy", (x, y) => disc(x, y, 2.4)),
    ),
  ],
  earth: () => [
    wash(
      "#1a1026",
      0.07,
      strewn(18, "damp", (x, y, size) => disc(x, y, 100 * size, 11 * size)),
    ),
    shade(strewn(44, "pebble", (x, y, size) => disc(x, y, 5 * size, 2.4 * size))),
  ],
};

export function room(wall: keyof typeof WALLS, colour: string, setting: Setting): Art {
  const built = wall !== "rock" && wall !== "glass";
  return [
    flat(colour, band(-250, HORIZON)),
    WALLS[wall](colour, setting),
    built && [cut(DARK_WOOD, band(340, HORIZON), band(8, 30)), shade(band(-250, 44))],
  ];
}

export const ground = (floor: keyof typeof FLOORS, colour: string): Art => [
  flat(colour, band(HORIZON, 800)),
  FLOORS[floor](),
  wash("#1a1026", 0.14, band(HORIZON, 364)),
];
