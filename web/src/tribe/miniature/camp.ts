// The village's models, about the fire at the origin: huts, hearth and the tribe's stone.

import { luck } from "../../art/luck";
import { lighter, times } from "../../art/paint";
import { around, at, block, chip, drum, leant, type Model, rod, scaled, spun, tipped } from "./clay";

const [LOG, THATCH] = ["#74503a", "#d2a24e"];
const [COLUMNS, ROWS] = [4, 6];

/** Bearings, in radians from the south towards the east, of the ways out between the buildings. */
export const WAYS_OUT = [0, 0.6, -0.6, 1.8, -1.8, 2.8, -2.8];

/** Set on the ring of the village, and turned partly to the fire and partly to the south. */
const sited = (bearing: number, turn: number, ...parts: Model[]) =>
  at([1.1 * Math.sin(bearing), 0, 1.1 * Math.cos(bearing)], spun(turn, ...parts));

const hut = (band: string): Model => [
  drum("#ead6ae", 0.28, 0.27, 0.32, 10),
  at([0, 0.04, 0], drum(band, 0.283, 0.281, 0.045, 10)),
  times(3, (tier) =>
    at(
      [0, 0.28 + tier * 0.13, 0],
      drum(lighter(THATCH, tier * 0.13), 0.38 - tier * 0.105, 0.2 - tier * 0.085, 0.18, 10),
    ),
  ),
  around(3, () => rod(LOG, [-0.02, 0.66, 0], [0.06, 0.84, 0], 0.012)),
  block("#3a2620", [0.15, 0.25, 0.06], [0, 0.125, 0.26]),
  [-0.085, 0.085].map((x) => rod(LOG, [x, 0, 0.29], [x, 0.28, 0.29], 0.016)),
];

const onStone = (...parts: Model[]) => sited(-1.25, 0.45, tipped(-0.1, ...parts));

export const VILLAGE: Model = [
  sited(2.3, -0.4, hut("#c8553f")),
  sited(-2.3, 0.6, hut("#3a9490")),
  sited(1.25, -0.6, scaled(0.9, hut("#4c72b8"))),
  onStone(
    scaled(
      [1, 1, 0.36],
      spun(Math.PI / 4, drum("#7b7886", 0.37, 0.33, 0.72, 4), at([0, 0.72, 0], drum("#8f8c99", 0.33, 0.17, 0.11, 4))),
    ),
    [-0.27, 0.28].map((x) => chip("#8d8790", [0.1, 0.08, 0.11], [x, 0.03, 0.05])),
  ),
  drum("#4a3a36", 0.2, 0.19, 0.02, 9),
  around(9, (index) => chip(index % 2 ? "#8d8790" : "#aaa2a0", [0.055, 0.045, 0.065], [0.22, 0.025, 0])),
  around(5, () => rod(LOG, [0.16, 0.02, 0], [0.02, 0.14, 0], 0.026)),
];

export const onTotemSite = (totem: Model) => sited(Math.PI, 0.2, totem);

export const FLAME: Model = [
  chip("#ff9a2e", [0.115, 0.1, 0.115], [0, 0.08, 0]),
  at([0, 0.1, 0], drum("#ffb53d", 0.095, 0, 0.32, 5)),
  around(4, (index) => at([0.06, 0.05, 0], leant(-0.2, drum(index % 2 ? "#ff6f2c" : "#ffe27a", 0.06, 0, 0.23, 4)))),
];

/** A glyph for each piece of common knowledge. When the front is full, they go on at the back. */
export function marksOf(count: number): Model {
  const side = COLUMNS * ROWS;
  return onStone(
    times(Math.min(count, 2 * side), (index) => {
      const [column, row] = [index % COLUMNS, Math.floor((index % side) / COLUMNS)];
      const strokes = times(2, (stroke) =>
        leant(
          Math.floor(luck(index) * 4) * 0.785 + stroke * 1.57,
          block("#9ff5d4", [0.015, stroke ? 0.05 : 0.075, 0.016], [stroke * (luck(index, "bar") - 0.5) * 0.07, 0, 0]),
        ),
      );
      return spun(
        index < side ? 0 : Math.PI,
        at([(column - 1.5) * 0.105, 0.64 - row * 0.1, 0.086 + row * 0.0014], strokes),
      );
    }),
  );
}
