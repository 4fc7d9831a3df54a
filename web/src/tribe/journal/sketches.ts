// What the journal draws again and again, each standing on the origin.

import type { Schema } from "../../api/client";
import {
  type Art,
  at,
  box,
  cut,
  disc,
  flat,
  type Ink,
  line,
  moving,
  rod,
  row,
  shade,
  shine,
  wash,
} from "../../art/paint";
import css from "./motion.module.css";

export const SEPIA = "#54402f";
export const PEN: Ink = { edge: SEPIA, width: 2.6 };
export const WOOD = "#a9784a";

const pine = (colour: string): Art => [
  line(SEPIA, 1.8, "M0 0v-6"),
  cut(colour, "M-9-5Q-4-11-3-14L-6-13Q-1-21 0-27Q2-20 6-13L3-14Q5-9 9-5Q0-3-9-5Z"),
];
const crag = (colour: string): Art => [cut(colour, "M-14 0L-6-15L-3-12L3-22L15 0Z"), shade("M3-22L15 0H5L6-8L2-12Z")];
const tuft = line("#857a35", 1.4, "M0 0Q-1-6-5-9M1 0Q1-8 3-12M3 0Q5-5 9-6");
const flower = (colour: string): Art => [
  line("#6f8040", 1.4, "M0 0Q2-6 0-12M1-3Q4-7 6-6"),
  flat(colour, disc(0, -16, 2.6), disc(3, -13, 2.6), disc(-3, -13, 2.6), disc(0, -10.5, 2.6)),
  flat("#e0a030", disc(0, -13, 1.6)),
];
const pool: Art = [wash("#5f9db8", 0.55, disc(0, -3, 14, 5.5)), line("#f4f8f0", 1.2, "M-7-4q3-2 6 0M2-2q3-2 6 0")];
const reeds: Art = [
  line("#4f7358", 1.4, "M0 0V-20M-3 0Q-4-9-8-14M3 0Q4-8 7-16"),
  line("#7d5638", 3.4, "M0-21v6M7-17l-1.5 4"),
];

/** Regions take these in turn, whatever they are called. */
const COUNTRIES = [
  { colour: "#7fae72", marks: [pine("#5b9166"), pine("#79a867"), pine("#4c8068")] },
  { colour: "#b2a0c0", marks: [crag("#cfc4d2"), crag("#b9adc4"), cut("#d8d0d0", "M-7 0Q-7-8-1-8T6 0Z")] },
  { colour: "#7dbcb8", marks: [reeds, pool, reeds] },
  { colour: "#e2c15f", marks: [tuft, flower("#fffaf0"), flower("#e08a7a")] },
] as const;

export const countryOf = ({ regions }: Schema["Land"], region?: string) =>
  COUNTRIES[
    Math.max(
      0,
      regions.findIndex(({ id }) => id === region),
    ) % COUNTRIES.length
  ] ?? COUNTRIES[0];

const BUSH = "M-17 0Q-25-7-18-15Q-19-27-8-26Q0-36 9-27Q21-27 19-15Q25-6 16 0Z";
const berry = (x: number, y: number) => disc(x, y, 3.6);

export const THINGS: Record<Schema["Resource"]["shape"], { whole: Art; bare: Art }> = {
  berries: {
    whole: [
      cut("#74a057", BUSH),
      shade("M-17 0Q-21-4-21-8Q0 0 21-10Q22-4 16 0Z"),
      cut("#d8433c", berry(-11, -13), berry(-1, -22), berry(10, -17), berry(2, -8)),
      flat("#ffe0d0", disc(-12, -14, 1), disc(-2, -23, 1), disc(9, -18, 1), disc(1, -9, 1)),
    ],
    bare: [
      line("#85684a", 2, "M0 0V-22M0-6Q-9-9-13-19M0-10Q9-13 12-22M-8-11l-8-1M7-14l8 1"),
      flat("#8aa862", disc(2, -24, 3, 2)),
    ],
  },
  crystal: {
    whole: [
      cut("#8fa8ec", "M-6 0L-18-14L-17-23L-9-19L0-4Z", "M5 0L17-11L18-21L9-18L0-4Z"),
      cut("#b9d8fa", "M-5 1L-8-25L0-36L8-25L5 1Z"),
      wash("#5a62c0", 0.35, "M0-36L8-25L5 1H0L1-24Z"),
      line("#fffaf0", 1.6, "M-4-23l1 12M15-32v7M11.5-28.5h7"),
    ],
    bare: [
      wash(SEPIA, 0.3, disc(0, -3, 13, 5)),
      line("#85684a", 1.4, "M-14-4Q0-13 14-4"),
      flat("#a9bfe8", "M9 3l3-6 3 6Z"),
    ],
  },
  moss: {
    whole: [
      cut("#a8a49a", "M-21 0Q-23-17-8-22Q12-26 19-12Q23-5 21 0Z"),
      cut("#3fae8c", "M-21-9Q-20-21-7-24Q13-28 20-11Q16-5 12-10Q8-2 3-9Q-2-3-7-10Q-11-4-14-10Q-18-6-21-9Z"),
      shine(disc(-4, -19, 9, 3)),
      line("#2c7a62", 1.3, "M-7-23q-2-5 0-8M2-24q0-5 2-9M10-21q2-4 4-5"),
      flat("#e6ef8a", disc(-7, -31, 2), disc(4, -33, 2), disc(14, -27, 2), disc(-11, -15, 1.3), disc(8, -16, 1.3)),
    ],
    bare: [cut("#c2bcae", "M-19 0Q-21-15-7-19Q11-23 17-11Q21-5 19 0Z"), wash("#3fae8c", 0.5, disc(-8, -13, 4, 2))],
  },
};

export const FIRE: Art = [
  cut(
    "#b5aca0",
    row(5, (i) => disc(-20 + i * 10, 3 - Math.abs(i - 2) ** 2, 5, 3.6)),
  ),
  rod("#8a5a38", 5, "M-14-1L13-8"),
  rod(WOOD, 5, "M14-1L-13-8"),
  at(
    0,
    -6,
    moving(
      css.flame,
      flat("#e8622f", "M0 0Q-17-2-12-18L-8-14Q-9-28 2-38Q1-27 8-21L11-25Q19-3 0 0Z"),
      flat("#fbc24a", "M0 0Q-10-3-5-13L-3-10Q-2-18 2-22Q3-14 7-10Q9-2 0 0Z"),
    ),
  ),
];

export const hut = (thatch: string): Art => [
  cut("#d9b98a", box(-30, -30, 60, 30, 2)),
  flat("#5a3f30", "M-9 0V-16Q0-28 9-16V0Z"),
  rod(WOOD, 2, "M-7-76L3-60M7-76L-3-60"),
  cut(thatch, "M0-67Q-18-44-42-25L-31-27L-27-22L-17-27L-9-23L0-28L9-23L17-27L27-22L31-27L42-25Q18-44 0-67Z"),
  line("#9a7538", 1.2, "M-5-54L-19-33M0-52V-35M6-53L18-34M-13-52Q0-47 13-52"),
];

export const SUN: Art = [
  line(
    "#d99a30",
    2,
    row(8, (i) => {
      const [x, y] = [Math.cos((i * Math.PI) / 4), Math.sin((i * Math.PI) / 4)];
      return `M${15 * x} ${15 * y}L${20 * x} ${20 * y}`;
    }),
  ),
  cut("#f6c654", disc(0, 0, 10)),
];

export const CLOUD: Art = [
  line("#5f86b0", 2, "M-9 11l-3 7M0 11l-3 8M9 11l-3 7"),
  cut("#c3cedb", "M-13 6Q-22 4-19-3Q-17-8-11-7Q-9-17 1-16Q9-15 10-8Q21-8 20 0Q19 6 12 6Z"),
];
