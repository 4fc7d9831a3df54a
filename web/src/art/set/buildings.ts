// What people have put up in the open.

import { between, luck, pick } from "../luck";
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
  line,
  moving,
  paired,
  rod,
  row,
  seam,
  shade,
  shifted,
  shine,
  times,
} from "../paint";
import {
  BRASS,
  DARK_WOOD,
  DYES,
  flame,
  footing,
  halo,
  IRON,
  LEAF,
  PALE_WOOD,
  PAPER,
  type Piece,
  type Setting,
  STONE,
  WOOD,
} from "./kit";
import css from "./motion.module.css";
import { blown } from "./nature";

const lit = ({ power, daylight }: Setting) => power && daylight < 0.5;

function casement(setting: Setting, x: number, y: number): Art {
  const glazing = box(-15, -40, 30, 40, 2);
  return at(
    x,
    y,
    lit(setting) && luck(setting.seed, x, y) > 0.25
      ? [halo(setting, 0, -20, 50), bright(cut("#ffd680", glazing))]
      : cut("#54708a", glazing),
    line(DARK_WOOD, 3, "M0-40V0M-15-20H15M-19 1H19"),
  );
}

export const house: Piece = (setting) => {
  const height = between(150, 200, setting.seed, "height");
  return [
    cut("#86645a", box(36, -height - 74, 22, 60)),
    cut(pick(["#e4d4b4", "#d8b898", "#c8ccc0", "#dcc0b0"], setting.seed), box(-86, -height, 172, height)),
    line(WOOD, 5, `M-84 ${-height}V-2M84 ${-height}V-2M-84-92H84`),
    shade(box(-86, -height, 172, 14), box(-86, -14, 172, 14)),
    cut(pick(["#566078", "#9c5444", "#4c686c"], setting.seed, "roof"), `M-106 ${-height}q30-16 42-58H64q12 42 42 58Z`),
    seam(
      2,
      row(7, (i) => `M${i * 18 - 54} ${-height - 54}L${i * 26 - 78} ${-height - 3}`),
    ),
    cut(pick(DYES, setting.seed, "door"), arch(-38, 0, 44, 78)),
    flat(BRASS, disc(-25, -36, 2.4)),
    casement(setting, 38, -30),
    casement(setting, -38, -100),
    casement(setting, 38, -100),
  ];
};

export const streetLamp: Piece = (setting) => [
  footing(22),
  cut(IRON, box(-4, -170, 8, 170), box(-10, -28, 20, 28, 3)),
  lit(setting)
    ? [halo(setting, 0, -186, 120), bright(cut("#ffe2a0", "M-16-204H16L10-170H-10Z"))]
    : cut("#b4c4cc", "M-16-204H16L10-170H-10Z"),
  cut(IRON, "M-21-203L0-222L21-203Z"),
];

export const fountain: Piece = () => [
  footing(124),
  cut("#a8a4a4", box(-112, -40, 224, 40, 8), disc(0, -40, 112, 15)),
  flat("#5ca0b8", disc(0, -41, 98, 10)),
  seam(2, "M-70-26V0M-24-24V0M24-24V0M70-26V0"),
  cut("#b8b4b0", box(-10, -140, 20, 98, 4), "M-52-112H52Q40-88 0-88T-52-112Z", disc(0, -146, 12)),
  paired(line("#bfe4f0", 3, "M4-156Q30-186 40-114M50-110Q70-100 74-46")),
];

export const bench: Piece = () => [
  footing(76),
  paired(rod(IRON, 5, "M54 0V-76")),
  cut(PALE_WOOD, box(-70, -78, 140, 11, 2), box(-70, -62, 140, 11, 2), box(-74, -38, 148, 10, 2)),
];
export const fence: Piece = () => [
  cut(darker(PAPER, 0.3), box(-130, -46, 260, 7), box(-130, -22, 260, 7)),
  cut(
    darker(PAPER, 0.12),
    row(10, (i) => `M${i * 26 - 124} 0v-56l7-9l7 9V0Z`),
  ),
];
export const railings: Piece = () =>
  line(
    IRON,
    3,
    "M-700-76H700M-700-16H700",
    row(58, (i) => `M${i * 24 - 696} 0v-96m-4 7l4-9l4 9`),
  );
export const handrail: Piece = () => [
  line("#cfb07a", 4, `M-180-54${"q60 26 120 0".repeat(3)}`),
  cut(
    WOOD,
    row(4, (i) => box(i * 120 - 187, -68, 14, 68, 4)),
  ),
];
export const bollard: Piece = () => [
  cut(DARK_WOOD, box(-15, -70, 30, 70, 4)),
  flat(PALE_WOOD, disc(0, -67, 14, 4)),
  line("#cfb07a", 4, "M-15-44l30 3M-15-37l30 3M-15-30l30 3"),
];
export const signpost: Piece = () => [
  footing(22),
  cut(WOOD, box(-5, -130, 10, 130)),
  cut(PALE_WOOD, "M-30-122H36l14 12l-14 12H-30Z", "M-36-90H30v24H-36l-14-12Z"),
  seam(3, "M-18-110h44M-26-78h40"),
];

export const stall: Piece = ({ seed }) => [
  footing(104),
  paired(cut(WOOD, box(78, -170, 8, 170))),
  cut(PALE_WOOD, box(-90, -58, 180, 58)),
  seam(2, "M-90-38H90M-90-19H90"),
  times(3, (i) =>
    at(
      i * 54 - 54,
      -58,
      cut(
        pick(["#d8563c", "#e8b040", "#7fb05a", "#9060a0"], seed, i),
        disc(-13, -13, 8),
        disc(0, -20, 8),
        disc(13, -13, 8),
        disc(0, -11, 8),
      ),
      cut(WOOD, box(-24, -10, 48, 12)),
    ),
  ),
  times(7, (i) => cut(i % 2 ? PAPER : pick(DYES, seed), `M${i * 24 - 84}-200h24L${i * 29 - 72.5}-158q-14.5 22-29 0Z`)),
];

export const bunting: Piece = () => [
  line(DARK_WOOD, 2, "M-700-98Q0 98 700-98"),
  times(23, (i) => at((i - 11) * 50, -((i - 11) ** 2) / 2, cut(DYES[i % DYES.length] ?? PAPER, "M-13 0H13L0 28Z"))),
];

export const headstone: Piece = ({ seed }) => [
  footing(40),
  shifted(
    `rotate(${between(-6, 6, seed)})`,
    cut("#a4a4ac", pick([arch(0, 0, 54, 82), "M-20 0V-92L0-108L20-92V0Z", box(-30, -64, 60, 64, 8)], seed, "shape")),
    seam(3, "M-11-52h22M-11-41h22M-7-30h14"),
  ),
  cut(STONE, box(-35, -9, 70, 10, 2)),
  flat(LEAF, disc(-26, -2, 14, 6)),
];

export const tent: Piece = ({ cloth }) => [
  footing(130),
  line(PAPER, 2, "M0-150L-150 0M0-150L150 0"),
  cut("#dccca4", "M0-160Q50-70 116 0H-116Q-50-70 0-160Z"),
  shade("M0-160Q50-70 116 0H0Z"),
  flat("#33262c", "M0-110Q12-40 38 0H-38Q-12-40 0-110Z"),
  cut(cloth, "M0-160L26-116Q0-106-26-116Z"),
];
export const banner: Piece = (setting) => [
  rod(WOOD, 5, "M0 0V-220"),
  at(
    0,
    -212,
    blown(setting, cut(setting.cloth, "M3 0H52V110L28 92L3 110Z"), flat(PAPER, "M28 24l13 20l-13 20l-13-20Z")),
  ),
];
export const campfire: Piece = (setting) => [
  halo(setting, 0, -20, 190),
  flame(setting, -13, -8, 2.2),
  flame(setting, 14, -8, 2),
  flame(setting, 1, -6, 3.6),
  rod(DARK_WOOD, 9, "M-30-2L26-12M-26-12L30-2"),
  cut(
    STONE,
    row(6, (i) => disc(i * 19 - 47, 6 - Math.abs(i - 2.5) * 3, 10, 7)),
  ),
];

export const column: Piece = ({ seed }) => {
  const height = between(90, 210, seed);
  return [
    footing(44),
    cut("#bcb6ac", `M-24 0V${-height}l16 12l12-18l20 22V0Z`, box(-34, -16, 68, 16)),
    seam(
      2,
      row(3, (i) => `M${i * 12 - 12}-20V${24 - height}`),
    ),
    flat(LEAF, disc(-22, -20, 14, 9), disc(-20, -40, 8), disc(-14, -58, 6)),
  ];
};
export const brokenArch: Piece = () => [
  footing(150),
  cut(
    "#aaa49c",
    "M-140 0V-170L-112-180V-226L-60-236L-40-266L50-258L70-220L104-208V-140L140-118V0H62V-140A62 62 0 0 0-62-140V0Z",
  ),
  seam(2, "M-140-50h78M-140-104h78M-112-170h54M62-50h78M62-104h78M-100-50V0M100-104v54M-30-196l-12-40M30-196l12-40"),
  flat(LEAF, disc(-100, -222, 26, 12), disc(-108, -196, 10, 20), disc(80, -212, 22, 9), disc(120, -8, 30, 12)),
];

export const lighthouse: Piece = (setting) => [
  cut("#5c6070", "M-130 0L-70-40L40-46L120 0Z"),
  cut(PAPER, "M-32-40L-20-210H20L32-40Z"),
  flat("#b84c40", "M-29-80L-27-114H27L29-80Z", "M-24-150L-22-182H22L24-150Z"),
  shade("M8-210H20L32-40H12Z"),
  lit(setting)
    ? [halo(setting, 0, -226, 170), bright(cut("#ffe8a8", box(-15, -240, 30, 28)))]
    : cut("#a8c0cc", box(-15, -240, 30, 28)),
  cut(IRON, box(-27, -214, 54, 7), "M-22-239L0-260L22-239Z"),
];
export const sailboat: Piece = () =>
  moving(
    css.lap,
    rod(DARK_WOOD, 4, "M0-20V-160"),
    cut(PAPER, "M6-154Q74-100 70-36H6Z", "M-6-130V-36H-56Z"),
    seam(2, "M6-118h34M6-90h52M6-62h62"),
    cut(WOOD, "M-84-28H90L62 0H-60Z"),
  );
export const millWheel: Piece = () =>
  moving(
    css.turn,
    rod(WOOD, 7, disc(0, 0, 62), disc(0, 0, 40)),
    times(6, (i) => shifted(`rotate(${i * 30})`, rod(PALE_WOOD, 6, "M0-74V74"))),
    cut(IRON, disc(0, 0, 10)),
    shine(disc(-2, -2, 4)),
  );
