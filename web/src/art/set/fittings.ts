// What is built into a room, or hangs in it: windows, doors and pictures.

import { between, pick } from "../luck";
import {
  type Art,
  arch,
  at,
  box,
  bright,
  cut,
  darker,
  disc,
  flat,
  lighter,
  line,
  moving,
  paired,
  rod,
  row,
  seam,
  shade,
  shine,
  times,
  wash,
} from "../paint";
import { BRASS, DARK_WOOD, DYES, halo, IRON, PALE_WOOD, PAPER, type Piece, type Setting, STONE, WOOD } from "./kit";
import css from "./motion.module.css";

export function raindrops(seed: string): Art {
  const streaks = (lot: string) =>
    line(
      "#a9c0dc",
      1.6,
      row(7, (i) => `M${i * 11 - 33} ${between(-126, -40, seed, lot, i)}l-2 12`),
    );
  return [
    wash(
      "#c8dcf4",
      0.6,
      row(12, (i) => disc(i * 7 - 38, between(-130, -8, seed, i), 1.4, 2.2)),
    ),
    moving(css.trickle, streaks("first")),
    moving(`${css.trickle} ${css.late}`, at(4, 0, streaks("second"))),
  ];
}

/** The view through an opening that holds at least the box from (-36, -120) to (36, 0). */
function glass(setting: Setting, opening: string): Art {
  const { sky, daylight, wet, overcast, seed } = setting;
  return bright(
    flat(sky, opening),
    !overcast &&
      daylight < 0.3 && [
        flat("#f8efce", "M14-112a13 13 0 1 0 17 17a14 14 0 0 1-17-17Z"),
        flat(
          "#dfe6ff",
          row(6, (i) => disc(i * 11 - 32, between(-112, -34, seed, i), 1.2)),
        ),
      ],
    daylight >= 0.3 && wash("#ffffff", overcast ? 0.2 : 0.75, box(-30, -84, 44, 12, 6), disc(-10, -85, 11, 9)),
    wet && raindrops(seed),
  );
}

const sunbeam = ({ daylight, overcast }: Setting) =>
  bright(
    wash(daylight > 0.3 ? "#fff0c0" : "#b8ccff", overcast ? 0.03 : 0.05 + daylight * 0.05, "M-48 0H48L150 240H0Z"),
  );

export const pane: Piece = (setting) => [
  cut(DARK_WOOD, box(-58, -158, 116, 162, 3)),
  glass(setting, box(-50, -150, 100, 148)),
  line(DARK_WOOD, 5, "M0-150V0M-50-100H50M-50-50H50"),
  cut(PALE_WOOD, box(-66, 0, 132, 9, 2)),
  sunbeam(setting),
];

export const curtained: Piece = (setting) => [
  pane(setting),
  paired(
    cut(setting.cloth, "M30-168H78V30H52Q56-10 66-48Q36-90 30-168Z"),
    seam(2, "M46-164Q50-96 70-52M62-164Q64-100 73-56M70-40L64 26"),
    cut(BRASS, box(62, -53, 18, 7, 3)),
  ),
  rod(BRASS, 5, "M-86-169H86"),
];

export const lancet: Piece = (setting) => [
  cut(STONE, arch(0, 10, 112, 200)),
  seam(2, "M-56-40h12M-56-90h12M44-40h12M44-90h12M-40-174l9 9M40-174l-9 9M0-190v12"),
  glass(setting, arch(0, 0, 88, 178)),
  line(IRON, 3, "M0-178V0M-44-62H44M-44-124H44"),
  sunbeam(setting),
];

export const stained: Piece = (setting) => [
  lancet(setting),
  bright(
    times(6, (i) =>
      wash(
        pick(["#e2574c", "#f0c04c", "#4cb0a0", "#6c7ee0"], setting.seed, i),
        0.7,
        `M${i % 2 ? 22 : -22} ${-42 * (i >> 1)}l-21-21l21-21l21 21Z`,
      ),
    ),
    wash("#f0c04c", 0.8, disc(0, -150, 19)),
  ),
  line(IRON, 2, disc(0, -150, 19), "M-19-150H19M0-170V-130"),
];

const leaf = (colour: string): Art => [
  cut(DARK_WOOD, box(-60, -214, 120, 214), box(-66, -222, 132, 12)),
  flat(colour, box(-49, -203, 98, 203)),
  shade(row(4, (i) => box(i % 2 ? 6 : -38, i < 2 ? -188 : -84, 32, i < 2 ? 84 : 66, 2))),
  cut(BRASS, disc(40, -96, 4.5)),
];
export const door: Piece = () => leaf(WOOD);
export const paintedDoor: Piece = () => leaf("#3f7a86");

export const archway: Piece = () => [
  cut(STONE, arch(0, 0, 160, 240)),
  seam(2, "M-80-50h18M-80-105h18M-80-160h18M62-50h18M62-105h18M62-160h18M-56-216l12 12M56-216l-12 12M0-240v18"),
  flat("#1b1622", arch(0, 0, 124, 222)),
  times(5, (i) => wash("#8e8c94", 0.6 - i * 0.12, box(-62, -18 - i * 21, 124, 17))),
];

export const stairs: Piece = ({ cloth }) => [
  cut(DARK_WOOD, "M-150 8L-84-150H84L150 8Z"),
  cut(DARK_WOOD, arch(0, -150, 150, 150)),
  flat("#241a24", arch(0, -150, 128, 138)),
  times(8, (i) => {
    const [half, y] = [84 + i * 8, i * 20 - 150];
    return [
      flat(WOOD, box(-half, y, half * 2, 19)),
      flat(cloth, box(-half * 0.55, y, half * 1.1, 20)),
      shine(box(-half, y, half * 2, 6)),
      shade(box(-half, y + 16, half * 2, 4)),
    ];
  }),
  paired(
    line(
      PALE_WOOD,
      4,
      row(7, (i) => `M${88 + i * 9} ${i * 22 - 146}v-52`),
    ),
    rod(DARK_WOOD, 8, "M84-206L152-46"),
    cut(WOOD, box(144, -58, 18, 68, 2), disc(153, -66, 11)),
  ),
];

export const landscape: Piece = ({ seed }) => [
  shade(box(-52, -74, 112, 80)),
  cut(BRASS, box(-56, -80, 112, 80, 2)),
  flat(pick(["#e6cfa0", "#b4cbd0", "#e0ac88"], seed), box(-48, -72, 96, 64)),
  flat("#c8543c", disc(between(-30, 30, seed), -54, 8)),
  flat("#6c8a8c", "M-48-8V-30L-26-52L-4-28L16-42L48-20V-8Z"),
  flat("#3c5660", "M-48-8V-16Q-10-34 48-12V-8Z"),
];

export const portrait: Piece = ({ seed }) => [
  shade(box(-30, -82, 68, 88)),
  cut(pick([BRASS, DARK_WOOD], seed), box(-34, -88, 68, 88, 2)),
  flat(lighter(pick(DYES, seed), 0.5), box(-27, -81, 54, 74)),
  flat("#382e3a", disc(0, -52, 15, 18)),
  flat("#ecd0b0", disc(2, -47, 10, 12)),
  flat(darker(pick(DYES, seed, "coat")), "M-21-7Q-20-33 0-33T21-7Z"),
];

export const clock: Piece = ({ seed }) => [
  cut(WOOD, disc(0, 0, 25)),
  flat(PAPER, disc(0, 0, 19)),
  seam(2, "M0-17v3M0 17v-3M-17 0h3M17 0h-3"),
  line(IRON, 2.4, `M0-13V0L${between(-9, 9, seed)} 7`),
];

export const notices: Piece = ({ seed }) => [
  cut(DARK_WOOD, box(-76, -96, 152, 96, 2)),
  flat("#ac8456", box(-70, -90, 140, 84)),
  times(7, (i) =>
    at(
      i < 4 ? i * 33 - 62 : i * 38 - 202,
      between(-4, 3, seed, i) + (i < 4 ? -82 : -44),
      flat(PAPER, box(0, 0, 25, 31)),
      shade(box(3, 5, 19, 17)),
      flat("#c8402a", disc(12, 1, 2.4)),
    ),
  ),
];

export const blackboard: Piece = () => [
  cut(PALE_WOOD, box(-150, -140, 300, 140, 3), box(-156, -4, 312, 8)),
  flat("#2f4a44", box(-142, -132, 284, 126)),
  line(
    "#dfe8dc",
    2,
    "M-116-34L-70-108L-30-34Z",
    disc(-72, -58, 23),
    "M10-104h30m10 0h16m-8-8v16m20-8h36M10-76h54m12-4h16m-16 8h16M10-48h24",
  ),
];

export const pegLine: Piece = ({ seed }) => [
  line(PAPER, 1.5, "M-220 0Q0 30 220 0"),
  times(7, (i) =>
    at(
      i * 56 - 168,
      15 - (i - 3) ** 2,
      cut(PAPER, box(-18, 2, 36, 44)),
      flat("#4a3a40", box(-14, 6, 28, 30)),
      shine(disc(between(-5, 5, seed, i), 18, 6), box(-10, 26, 20, 10)),
      flat(PALE_WOOD, box(-2, -4, 4, 11)),
    ),
  ),
];

export const pipes: Piece = () => [
  rod("#a86844", 14, "M-700 0H-260q20 0 20 20V250M-240 30H700"),
  rod("#666a78", 9, "M-700 60H220q16 0 16 16V250"),
  cut(
    IRON,
    row(7, (i) => box(i * 130 - 180, 19, 9, 22)),
  ),
  rod("#c8402a", 4, disc(236, 140, 17), "M219 140h34M236 123v34"),
];

export const bell: Piece = () => [
  cut(DARK_WOOD, box(-720, -176, 1440, 26), box(-16, -160, 32, 30)),
  line("#cfb07a", 4, "M66-150V130"),
  cut(IRON, disc(0, 4, 11)),
  cut("#b88c48", "M-72 0Q-48-22-46-76Q-44-134 0-134T46-76Q48-22 72 0Z"),
  shine("M-48-12Q-32-40-32-84Q-30-116-12-122Q-26-70-28-12Z"),
  seam(3, "M-56-20H56M-45-88H45"),
];

export const screen: Piece = (setting) => [
  cut(IRON, box(-226, -226, 452, 226)),
  flat(setting.power ? "#ece0bc" : "#8a8676", box(-216, -216, 432, 206)),
  setting.power && halo(setting, 0, -110, 300),
  paired(
    cut("#8c2e36", "M190-300H340V60H250Q252-30 270-70Q204-140 190-300Z"),
    seam(3, "M224-280Q232-150 282-76M268-280Q270-170 296-80M312-280V54M286-60L276 54"),
    cut(BRASS, box(264, -78, 50, 9, 4)),
  ),
  cut(
    "#a03840",
    box(-350, -330, 700, 80),
    row(7, (i) => disc(i * 100 - 300, -252, 50, 26)),
  ),
];
