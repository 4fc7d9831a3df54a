// The forager, about 0.7 tall and facing +z, and what it carries in each of its four forms.

import type { Schema } from "../../api/client";
import { darker, lighter, times } from "../../art/paint";
import {
  around,
  at,
  ball,
  bead,
  block,
  chip,
  drum,
  hoop,
  leant,
  type Model,
  paired,
  rod,
  scaled,
  spun,
  type Triple,
  tipped,
} from "./clay";

type Form = Schema["Forager"]["form"];

const [SKIN, HAIR, INK, WOOD, BONE, HIDE] = ["#efbf94", "#65473a", "#2a2028", "#8a5f3c", "#f7ecd4", "#9a6238"];
const HEAD: Triple = [0, 0.48, 0];
const HAND: Triple = [0.19, 0.24, 0.09];
/** Where the guide's flame burns. */
export const TORCH: Triple = [-0.29, 0.58, 0.13];

/** Hangs from the hip. */
export const LEG: Model = [
  rod(SKIN, [0, 0, 0], [0, -0.1, 0], 0.032),
  bead(HIDE, [0.042, 0.03, 0.058], [0, -0.105, 0.015]),
];

const head = (colour: string) =>
  at(
    HEAD,
    ball(SKIN, [0.18, 0.16, 0.165]),
    ball(HAIR, [0.192, 0.16, 0.17], [0, 0.035, -0.03]),
    times(5, (lock) => spun((lock - 2) * 0.42, tipped(-0.5, bead(HAIR, [0.048, 0.052, 0.03], [0, 0.025, 0.158])))),
    at([0, 0.088, -0.012], tipped(-0.25, hoop(colour, 0.172, 0.02))),
    paired(
      bead(INK, [0.021, 0.03, 0.012], [0.066, -0.012, 0.15]),
      bead("#ffffff", 0.008, [0.072, 0.001, 0.16]),
      at([0.108, -0.058, 0.117], spun(0.7, bead("#f0907c", [0.028, 0.017, 0.01]))),
      bead(SKIN, [0.022, 0.034, 0.024], [0.182, -0.02, 0.01]),
    ),
    bead("#a8483c", [0.02, 0.011, 0.01], [0, -0.066, 0.147]),
  );

const body = (colour: string): Model => [
  at([0, 0.12, 0], drum(colour, 0.135, 0.085, 0.23, 10)),
  around(8, () => rod(colour, [0.105, 0.14, 0], [0.128, 0.075, 0], 0.034, 0)),
  at([0, 0.195, 0], hoop(darker(colour, 0.45), 0.117, 0.012)),
  paired(rod(SKIN, [0.07, 0.31, 0], HAND, 0.028), bead(SKIN, 0.036, HAND)),
];

const TUFTS = around(5, (index) =>
  rod(HAIR, [0.04, 0.62, 0], [0.09 + (index % 2) * 0.04, 0.75 - index * 0.008, 0], 0.055, 0),
);
const cape = (colour: string, length: number) =>
  at([0, 0.35 - length, -0.085], scaled([1, 1, 0.5], drum(colour, 0.11 + length * 0.38, 0.1, length, 10)));

const GEAR: Record<Form, (colour: string) => Model> = {
  explorer: () => [
    TUFTS,
    rod(WOOD, [-0.17, 0, 0.1], [-0.24, 0.6, 0.1], 0.014, 0.018),
    rod(WOOD, [-0.228, 0.5, 0.1], [-0.31, 0.59, 0.1], 0.012, 0.008),
    at([-0.33, 0.62, 0.1], leant(0.6, bead("#7cc04e", [0.028, 0.052, 0.01]))),
  ],
  recorder: () => [
    TUFTS,
    at([0.19, 0.66, 0.04], leant(-0.35, bead(BONE, [0.028, 0.11, 0.012]))),
    at([0, 0.25, 0], leant(-0.62, scaled([1.15, 1, 0.95], hoop(HIDE, 0.118, 0.014)))),
    at(
      [0.14, 0.13, 0.075],
      spun(
        0.6,
        block(HIDE, [0.14, 0.12, 0.07]),
        block("#6f4428", [0.148, 0.06, 0.08], [0, 0.035, 0]),
        bead(BONE, 0.015, [0, 0.005, 0.042]),
      ),
    ),
    at(
      [-0.26, 0.28, 0.14],
      tipped(
        -0.3,
        block("#f3e2b8", [0.19, 0.26, 0.012]),
        [-0.135, 0.135].map((y) => rod("#b98a52", [-0.115, y, 0], [0.115, y, 0], 0.027)),
        times(3, (line) => block("#6f4428", [0.13 - (line % 2) * 0.04, 0.016, 0.018], [0, 0.06 - line * 0.06, 0])),
      ),
    ),
  ],
  verifier: (colour) => [
    TUFTS,
    cape(darker(colour, 0.4), 0.19),
    chip("#a5e4ff", [0.03, 0.045, 0.02], [0, 0.615, 0.155]),
    rod(WOOD, [-0.18, 0.2, 0.1], [-0.235, 0.37, 0.15], 0.016),
    at(
      [-0.265, 0.465, 0.16],
      tipped(1.4, hoop("#e3b65c", 0.1, 0.017), bead("#a5e4ff", [0.097, 0.022, 0.097])),
      bead("#ffffff", [0.018, 0.028, 0.01], [-0.035, 0.035, 0.015]),
    ),
    rod(BONE, [0.13, 0.26, 0.12], [0.36, 0.29, 0.12], 0.01),
    times(3, (cord) =>
      at(
        [0.23 + cord * 0.058, 0.275, 0.12],
        rod(BONE, [0, 0, 0], [0, -0.21, 0], 0.006),
        times(3 - (cord % 2), (knot) => bead(cord % 2 ? "#e3b65c" : "#d6452f", 0.02, [0, -0.06 - knot * 0.06, 0])),
      ),
    ),
  ],
  guide: (colour) => [
    cape(darker(colour, 0.3), 0.32),
    around(9, () => bead(BONE, [0.045, 0.03, 0.04], [0.1, 0.33, 0])),
    at([0, 0.575, -0.012], tipped(-0.25, hoop("#e3b65c", 0.172, 0.027))),
    chip("#d6452f", [0.034, 0.042, 0.022], [0, 0.62, 0.178]),
    times(7, (quill) => {
      const length = 0.15 - Math.abs(quill - 3) * 0.014;
      const vane = bead(quill % 2 ? lighter(colour, 0.1) : BONE, [0.045, length, 0.016], [0, 0.11 + length, 0]);
      const tip = bead("#e3b65c", [0.029, 0.045, 0.018], [0, 0.08 + 2 * length, 0]);
      return at([0, 0.52, -0.02], tipped(-0.2, leant((quill - 3) * 0.3, vane, tip)));
    }),
    rod(WOOD, [-0.17, 0.16, 0.09], TORCH, 0.014, 0.022),
    at(TORCH, bead("#5a3b2a", [0.04, 0.035, 0.04])),
  ],
};

/** All but the legs and the flame, which move. */
export const figureOf = (form: Form, colour: string): Model => [head(colour), body(colour), GEAR[form](colour)];
