// What grows, flows or lies about in the open.

import { between, luck, pick } from "../luck";
import {
  type Art,
  at,
  box,
  cut,
  darker,
  disc,
  flat,
  lighter,
  line,
  mix,
  moving,
  rod,
  row,
  shade,
  shine,
  times,
  wash,
} from "../paint";
import { DARK_WOOD, footing, LEAF, type Piece, type Setting, STONE } from "./kit";
import css from "./motion.module.css";

const PETAL = "#f6ecc8";

type Wind = Pick<Setting, "seed" | "stormy">;

export const blown = ({ seed, stormy }: Wind, ...art: Art[]) =>
  moving(`${stormy ? css.toss : css.sway} ${luck(seed, "gust") < 0.5 ? css.late : ""}`, ...art);

const crowned = (wind: Wind, colour: string): Art => [
  footing(56),
  blown(
    wind,
    cut("#654634", "M-18 0Q-8-30-10-90L-40-140L-30-146L-2-112L24-152L34-146L11-90Q9-30 20 0Z"),
    cut(
      darker(colour, 0.22),
      disc(-56, -156, 44, 36),
      disc(54, -160, 46, 38),
      disc(0, -200, 66, 60),
      disc(0, -150, 44, 26),
    ),
    flat(colour, disc(-58, -166, 36, 26), disc(48, -174, 38, 28), disc(-4, -212, 56, 46)),
    flat(
      lighter(colour, 0.16),
      disc(-20, -230, 28, 19),
      disc(-66, -175, 18, 11),
      disc(42, -186, 18, 10),
      disc(14, -240, 12, 8),
    ),
  ),
];

/** 260 tall. */
export const tree = (wind: Wind) => crowned(wind, pick([LEAF, "#6a9650", "#44805e"], wind.seed));
export const blossom: Piece = (setting) => [
  crowned(setting, "#e8a4b0"),
  flat(
    "#f4c8cc",
    row(9, (i) => disc(between(-80, 80, setting.seed, i), between(-4, 26, i, setting.seed), 4, 2)),
  ),
];

export const pine: Piece = (setting) => [
  footing(50),
  blown(
    setting,
    cut(DARK_WOOD, box(-9, -60, 18, 60)),
    times(4, (i) => {
      const [half, y] = [78 - i * 16, -44 - i * 52];
      return [
        cut(
          lighter("#2f6250", i * 0.04),
          `M0 ${y - 92}Q${half * 0.4} ${y - 30} ${half} ${y}Q0 ${y + 18} ${-half} ${y}Q${-half * 0.4} ${y - 30} 0 ${y - 92}Z`,
        ),
        shade(`M0 ${y - 92}Q${half * 0.4} ${y - 30} ${half} ${y}Q${half / 2} ${y + 8} 12 ${y + 8}Z`),
      ];
    }),
  ),
];

export const bareTree: Piece = (setting) => [
  footing(40),
  blown(
    setting,
    cut("#4a3c3e", "M-20 0Q-2-60-14-124L4-128Q18-60 20 0Z"),
    line("#4a3c3e", 11, "M-4-116Q-8-160-48-186M0-110Q14-160 52-176M-4-120Q8-180 0-224"),
    line("#4a3c3e", 5, "M-48-186L-88-192M-40-182L-52-228M52-176L92-206M44-174L52-222M0-222L-16-256M2-200L26-246"),
  ),
];

export const bush: Piece = ({ seed }) => [
  footing(60),
  cut(darker(LEAF, 0.15), disc(-32, -22, 28, 23), disc(2, -34, 33), disc(36, -20, 26, 21)),
  flat(LEAF, disc(-4, -43, 22, 18), disc(-36, -29, 16, 12), disc(36, -26, 14, 10)),
  luck(seed) > 0.4 &&
    flat(
      pick(["#f0b8c0", PETAL], seed, "bloom"),
      row(7, (i) => disc(i * 14 - 42, between(-40, -12, seed, i), 3.4)),
    ),
];

export const flowerBed: Piece = (setting) => [
  cut("#5a4034", box(-104, -14, 208, 18, 8)),
  at(
    0,
    -8,
    blown(
      setting,
      times(10, (i) =>
        at(
          i * 20 - 90,
          0,
          line(LEAF, 3, "M0 0V-30M0-6l-8-10M0-10l8-9"),
          at(
            0,
            between(-42, -28, setting.seed, i),
            cut(pick(["#e8808c", "#f0cc60", "#a894e0", PETAL], i, setting.seed), disc(0, 0, 7.5)),
            flat("#8a5a2c", disc(0, 0, 2.4)),
          ),
        ),
      ),
    ),
  ),
];

export const reeds: Piece = (setting) =>
  blown(
    setting,
    times(7, (i) => {
      const [x, y] = [i * 13 - 39, between(-96, -56, setting.seed, i)];
      return [
        line("#7c9450", 3, `M${x / 2} 0Q${x / 2} -40 ${x} ${y}`),
        i % 2 === 0 && line("#7a5236", 7, `M${x} ${y}l${x / 14} -14`),
      ];
    }),
  );

export const rock: Piece = () => [
  footing(66),
  cut(STONE, "M-60 0L-48-40L-14-62L30-52L58-18L62 0Z"),
  shine("M-48-40L-14-62L30-52L2-34Z"),
  shade("M2-34L30-52L58-18L62 0H14Z"),
];
export const toadstools: Piece = () =>
  [0, 22].map((x) =>
    at(
      x,
      x / 4,
      cut(PETAL, box(-4, -14, 8, 14, 2)),
      cut("#cc5040", "M-14-12Q0-36 14-12Z"),
      flat(PETAL, disc(-4, -18, 2), disc(5, -16, 1.6)),
    ),
  );
export const log: Piece = () => [
  footing(76),
  cut("#70503a", box(-70, -32, 140, 32, 12)),
  cut("#c8a070", disc(60, -16, 12, 16)),
  line("#70503a", 1.5, disc(60, -16, 5, 8)),
  shade(box(-56, -14, 80, 3), box(-30, -24, 60, 3)),
];
export const haystack: Piece = () => [
  footing(76),
  cut("#d8b25c", "M-68 0Q-66-104 0-116Q66-104 68 0Z"),
  shade("M20-110Q66-92 68 0H34Q46-60 20-110Z"),
  line("#a8823c", 2, "M-40-20l4-24M-12-50l2-26M-10-8v-20M16-28l-2-24"),
];
export const crops: Piece = (setting) => [
  flat("#cfae58", box(-700, -42, 1400, 44)),
  blown(
    setting,
    line(
      "#b08e40",
      2,
      row(70, (i) => `M${i * 20 - 700} 2v-40`),
    ),
    flat(
      "#ecd07c",
      row(70, (i) => disc(i * 20 - 700, between(-54, -36, i), 4.5, 12)),
    ),
  ),
];

/** A band of water whose near edge is at the origin. */
export function water(depth: number, { stormy }: Setting): Art {
  const crests = (lot: number) =>
    line(
      "#d4ecf0",
      stormy ? 4 : 2,
      row(
        16,
        (i) =>
          `M${i * 90 - 720 + between(0, 50, i, lot)} ${between(8 - depth, -10, lot, i)}q10 ${stormy ? -12 : -4} 20 0t20 0`,
      ),
    );
  return [
    flat(stormy ? "#456c80" : "#4f94b0", box(-700, -depth, 1400, depth)),
    shade(box(-700, -depth, 1400, depth / 4)),
    moving(css.lap, crests(1)),
    moving(`${css.lap} ${css.late}`, crests(2)),
  ];
}
export const sea: Piece = (setting) => water(110, setting);
export const surf: Piece = () =>
  moving(
    css.lap,
    flat(
      "#e6f2ee",
      box(-740, -10, 1480, 10),
      row(16, (i) => disc(i * 96 - 720, 0, 62, between(8, 17, i))),
    ),
    flat(
      "#7cbcc8",
      box(-740, -16, 1480, 8),
      row(16, (i) => disc(i * 96 - 720, -8, 58, between(7, 13, i))),
    ),
  );
export const brink: Piece = () => [
  cut("#6c6a74", "M-700 6V-90L-420-104L-330-70L-290-28L-150-14L-60-24L80-10L220-22L330-12L420-52L700-70V6Z"),
  shade("M-420-104L-330-70L-290-28L-380 6ZM420-52L470 6H340L330-12Z"),
  flat("#849468", "M-700 24V-30L-380-16L-250-2L-80-10L80 0L300-6L460-20L700-26V24Z"),
];
export const stream: Piece = (setting) => [
  water(64, setting),
  rod("#7a7458", 6, `M-700 0${"q50-8 100 0t100 0".repeat(7)}`),
];

export const caveMouth: Piece = (setting) => [
  flat("#3c3c4e", "M-250 0L-226-130L-150-236L-20-282L130-246L220-140L256 0Z"),
  flat(setting.sky, "M-180 0L-160-110L-104-190L-10-226L100-196L160-112L186 0Z"),
  flat(mix("#2c4868", "#4f94b0", setting.daylight), "M-180 0L-169-60H173L186 0Z"),
  moving(css.lap, line("#c4e0e8", 2, "M-130-40h40M-30-48h50M70-36h50M-80-18h60M30-14h44")),
  wash("#3f7890", 0.6, "M-180 0H186Q270 20 190 40Q0 62-190 40Q-260 20-180 0Z"),
];
export const stalactites: Piece = ({ seed }) =>
  cut(
    "#2c2a3c",
    box(-700, -300, 1400, 302),
    row(26, (i) => `M${i * 54 - 700} 0h58l-26 ${between(24, 120, seed, i)}Z`),
  );
export const stalagmites: Piece = () => [
  footing(64),
  cut("#68667a", "M-56 0L-34-84L-16-30L4-140L30-36L42-64L58 0Z"),
  shade("M4-140L30-36L42-64L58 0H10Z"),
];
