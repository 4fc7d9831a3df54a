// The furniture of a house.

import { between, luck, pick } from "../luck";
import {
  type Art,
  arch,
  at,
  box,
  cut,
  darker,
  disc,
  flat,
  lighter,
  line,
  paired,
  rod,
  row,
  seam,
  shade,
  shifted,
  shine,
  times,
  wash,
} from "../paint";
import { BRASS, DARK_WOOD, DYES, footing, IRON, LEAF, PALE_WOOD, PAPER, type Piece, WOOD } from "./kit";

/** Shelves whose goods are given a slot number and a seed. */
export function shelves(seed: string, slots: number, goods: (seed: string) => Art): Art {
  return [
    footing(92),
    cut(WOOD, box(-80, -236, 160, 236), box(-87, -246, 174, 12, 2)),
    times(4, (level) =>
      at(
        0,
        -18 - level * 54,
        flat("#33232a", box(-71, -46, 142, 46)),
        times(slots, (slot) => at(((slot + 0.5) * 138) / slots - 69, 0, goods(`${seed}${level}/${slot}`))),
      ),
    ),
  ];
}

export const bookcase: Piece = ({ seed }) =>
  shelves(seed, 10, (book) => {
    const height = between(28, 42, book, "height");
    return (
      luck(book) > 0.1 && [
        flat(pick(DYES, book, "dye"), box(-6.4, -height, 12.4, height, 1)),
        luck(book) > 0.5 && wash(PAPER, 0.55, box(-4, 6 - height, 8, 3)),
      ]
    );
  });

export const rug: Piece = ({ cloth }) => [
  flat(darker(cloth, 0.3), "M-250-66H250L320 66H-320Z"),
  line(lighter(cloth, 0.3), 3, "M-238-56H238L296 55H-296Z"),
  flat(darker(cloth, 0.12), "M-222-44H222L266 42H-266Z"),
  wash(PAPER, 0.16, "M0-32L110-2L0 32L-110-2Z", "M-170-14l34 12l-38 14l-36-14Z", "M170-14l40 12l-36 14l-38-14Z"),
];
export const roundRug: Piece = ({ cloth }) =>
  times(4, (i) =>
    flat(i % 2 ? lighter(darker(cloth, 0.3), 0.2) : darker(cloth, 0.22), disc(0, 0, 230 - i * 34, 62 - i * 10)),
  );
export const aisle: Piece = () => [
  flat("#7c3038", "M-60 0H60L200 450H-200Z"),
  line("#b8904c", 3, "M-50 0L-178 450M50 0L178 450"),
];
export const runner: Piece = ({ cloth }) => [
  flat(darker(cloth), box(-700, -46, 1400, 100)),
  line(lighter(cloth, 0.25), 3, "M-700-36H700M-700 43H700"),
  wash(
    PAPER,
    0.15,
    row(13, (i) => `M${i * 110 - 660}-16l34 19l-34 20l-34-20Z`),
  ),
];

export const chair: Piece = ({ cloth }) => [
  cut(DARK_WOOD, box(-21, -104, 42, 66, 8), box(-21, -44, 6, 44), box(15, -44, 6, 44)),
  flat(cloth, box(-14, -96, 28, 42, 5)),
  cut(cloth, box(-24, -46, 48, 10, 4)),
];

/** Its top is at y = -68. */
export const tableOf = (half: number, colour = WOOD): Art => [
  footing(half + 8),
  paired(cut(darker(colour), box(half - 20, -58, 10, 58))),
  cut(darker(colour), box(12 - half, -58, half * 2 - 24, 14)),
  cut(colour, `M${10 - half}-76H${half - 10}L${half}-62v7H${-half}v-7Z`),
  shine(`M${10 - half}-76H${half - 10}L${half}-62H${-half}Z`),
];
export const table: Piece = () => tableOf(52);

export const banquet: Piece = (setting) => [
  times(5, (i) => at(i * 88 - 176, -14, chair(setting))),
  tableOf(236),
  cut(PAPER, "M-226-80H226L242-58V-32H-242V-58Z"),
  shade(box(-242, -58, 484, 26)),
  line(setting.cloth, 3, "M-241-39H241"),
  times(5, (i) =>
    at(
      i * 88 - 176,
      -68,
      cut("#ffffff", disc(0, 0, 17, 5)),
      flat("#c9d6e0", disc(0, 0, 10, 2.6)),
      cut("#a03848", "M22-18h9q0 10-4 11v6h-1v-6q-4-1-4-11Z"),
    ),
  ),
];

export const desk: Piece = (setting) => [
  at(0, -16, chair(setting)),
  tableOf(104),
  paired(
    cut(WOOD, box(42, -55, 54, 55)),
    shade(box(48, -49, 42, 19), box(48, -25, 42, 19)),
    flat(BRASS, disc(69, -40, 2.6), disc(69, -16, 2.6)),
  ),
  cut(PAPER, "M-22-74H16L22-64H-26Z"),
  cut(DYES[1], box(48, -77, 38, 9, 1)),
  cut(DYES[0], box(52, -86, 32, 9, 1)),
  line(PAPER, 3, "M32-76q2-14 10-22"),
  cut(IRON, box(27, -77, 10, 9, 2)),
];

const upholstered = (half: number, colour: string): Art => [
  footing(half + 14),
  paired(cut(DARK_WOOD, box(half - 10, -12, 8, 12))),
  cut(darker(colour, 0.12), box(-half, -106, half * 2, 90, 24)),
  shade(row(Math.floor(half / 16), (i) => disc((i - (Math.floor(half / 16) - 1) / 2) * 26, -78, 2.6))),
  cut(lighter(colour, 0.1), box(-half, -50, half * 2, 22, 8)),
  cut(colour, box(-half, -30, half * 2, 20, 4)),
  paired(cut(colour, box(half - 12, -66, 24, 56, 11))),
];
export const armchair: Piece = ({ cloth }) => upholstered(40, cloth);
export const sofa: Piece = ({ cloth }) => [
  upholstered(96, cloth),
  shifted("translate(-58 -64) rotate(-12)", cut("#dcc48c", box(-18, -18, 36, 34, 7))),
];

export const bed: Piece = ({ cloth, seed }) => [
  footing(136),
  pick<Art>(
    [
      cut(WOOD, box(-128, -128, 16, 128, 7), box(112, -88, 16, 88, 7), box(-120, -34, 240, 18)),
      rod(BRASS, 6, "M-120 0V-128M120 0V-92M-120-24H120"),
      [
        cut(DARK_WOOD, box(-126, -232, 11, 232), box(115, -232, 11, 232), box(-120, -34, 240, 18)),
        cut(
          cloth,
          box(-132, -244, 264, 20, 3),
          row(6, (i) => disc(i * 44 - 110, -224, 22, 11)),
        ),
      ],
    ],
    seed,
  ),
  cut(PAPER, box(-113, -70, 226, 38, 8)),
  cut("#fffaf0", box(-110, -92, 56, 28, 13)),
  cut(cloth, box(-52, -80, 166, 58, 10)),
  shine(row(10, (i) => box(-24 + (i % 5) * 26, i % 2 ? -74 : -50, 26, 24))),
  cut(lighter(cloth, 0.6), box(-56, -81, 26, 60, 7)),
];

export const wardrobe: Piece = () => [
  footing(66),
  cut(WOOD, box(-56, -200, 112, 200), "M-62-198v-10Q0-232 62-208v10Z"),
  paired(shade(arch(27, -52, 38, 134)), flat(BRASS, disc(5, -110, 2.6))),
  shade(box(-46, -40, 92, 28, 2)),
  flat(BRASS, disc(0, -26, 3)),
];

/** Its top is at y = -78. */
export const dresser: Piece = () => [
  footing(66),
  cut(WOOD, box(-56, -72, 112, 64), box(-52, -10, 9, 10), box(43, -10, 9, 10)),
  cut(PALE_WOOD, box(-61, -78, 122, 8, 2)),
  shade(box(-48, -64, 96, 22, 2), box(-48, -37, 96, 22, 2)),
  paired(flat(BRASS, disc(24, -53, 3), disc(24, -26, 3))),
];
export const mirror: Piece = () => [
  cut(BRASS, disc(0, -44, 34, 44)),
  flat("#9fb6c2", disc(0, -44, 28, 38)),
  shine("M-20-36L8-76L16-70L-16-24Z"),
];

export const tallClock: Piece = () => [
  footing(40),
  cut(WOOD, box(-24, -170, 48, 160), box(-32, -40, 64, 40), arch(0, -158, 64, 76)),
  cut(PAPER, disc(0, -198, 21)),
  line(IRON, 2.4, "M0-213V-198L9-192"),
  flat("#2c2028", arch(0, -52, 28, 96)),
  line(BRASS, 2, "M0-146V-80"),
  flat(BRASS, disc(0, -74, 9)),
];

export const coatStand: Piece = ({ cloth }) => [
  footing(30),
  rod(DARK_WOOD, 6, "M0-190V-14L-20 0M0-14L20 0M-20-184L0-166L20-184"),
  cut(cloth, "M-14-174Q-36-156-38-70H0Q2-150-14-174Z"),
  cut("#9a8a6c", "M14-172Q0-150 2-84H34Q34-150 14-172Z"),
  seam(2, "M-16-160L-20-74M17-156V-88"),
];

export const plant: Piece = ({ seed }) => [
  footing(30),
  [-62, 58, -34, 32, -4].map((turn, i) =>
    shifted(
      `translate(0 -36) rotate(${turn + between(-7, 7, seed, i)})`,
      cut(i % 2 ? LEAF : darker(LEAF), "M0 0Q-22-50 0-88Q22-50 0 0Z"),
      seam(1.5, "M0 0V-74"),
    ),
  ),
  cut("#b4653f", "M-21-34H21L15 0H-15Z", box(-25, -42, 50, 11, 2)),
  shade(box(-21, -31, 42, 4)),
];

export const vase: Piece = ({ seed }) => [
  line(LEAF, 2, "M0-24L-12-50M0-24V-58M0-24L13-48"),
  cut(pick(["#e48a96", "#f0d070", PAPER], seed), disc(-13, -52, 6), disc(0, -61, 7), disc(14, -50, 6)),
  cut("#cfe0e4", "M-5-30H5Q4-24 10-17Q14-6 6 0H-6Q-14-6-10-17Q-4-24-5-30Z"),
  line("#4c6498", 3, "M-9-12H9"),
];

export const piano: Piece = () => [
  footing(118),
  cut("#332a34", box(-100, -150, 200, 150, 3), box(-106, -156, 212, 10, 2)),
  shine(box(-88, -138, 176, 46, 3)),
  cut(PAPER, box(-28, -128, 56, 36)),
  seam(1.5, "M-22-119h44M-22-110h44M-22-101h44M0-128v36"),
  cut(PAPER, box(-102, -84, 204, 16)),
  flat(
    "#221a24",
    row(20, (i) => (i % 7 === 2 || i % 7 === 6 ? "" : box(i * 10 - 97, -84, 5, 10))),
  ),
  cut("#443844", box(-108, -68, 216, 9, 2)),
  flat(BRASS, box(-16, -8, 9, 5), box(7, -8, 9, 5)),
  cut(DARK_WOOD, box(-40, -20, 7, 36), box(33, -20, 7, 36)),
  cut("#8c3a40", box(-46, -30, 92, 14, 6)),
];

export const gramophone: Piece = () => [
  cut(DARK_WOOD, box(-26, -22, 52, 22, 2)),
  cut(IRON, disc(0, -24, 22, 3)),
  cut(BRASS, "M18-24Q34-52-14-54L-4-94Q46-56 23-24Z"),
  shifted("translate(-11 -75) rotate(16)", cut("#94692e", disc(0, 0, 11, 25))),
];

export const bust: Piece = () => [
  footing(34),
  cut("#bdb8b4", box(-19, -96, 38, 90), box(-27, -10, 54, 10), box(-27, -104, 54, 10)),
  seam(2, "M-9-90V-14M0-90V-14M9-90V-14"),
  cut("#e6e2da", "M-10-104L-26-124Q-20-134-6-136v-8h12v8Q20-134 26-124L10-104Z", disc(0, -156, 14, 17)),
  shade("M4-172Q22-156 4-140Q12-156 4-172Z"),
];

export const bath: Piece = () => [
  footing(116),
  rod(BRASS, 5, "M-92-76V-112q0-12 14-12t14 14"),
  paired(cut(BRASS, "M58-18H78L84 0H68Z")),
  cut("#e8e8e2", "M-108-74H108Q104-12 66-12H-66Q-104-12-108-74Z"),
  shade("M-96-34Q0-18 96-34Q86-12 66-12H-66Q-86-12-96-34Z"),
  cut("#fbfaf4", box(-116, -82, 232, 12, 6)),
  cut("#d89a8c", box(36, -83, 38, 46, 3)),
];
export const basin: Piece = () => [
  footing(34),
  rod(BRASS, 4, "M0-88v-14q6-6 12 2"),
  cut("#dcdcd8", "M-10-60H10L16 0H-16Z"),
  cut("#f4f2ec", "M-44-88H44Q40-58 0-58T-44-88Z"),
];

export const costumes: Piece = ({ seed }) => [
  footing(110),
  rod(IRON, 5, "M-100 0V-176H100V0"),
  times(5, (i) =>
    at(
      i * 36 - 72,
      -170,
      cut(pick(DYES, seed, i), `M0 0L20 12L16 44L26 ${between(96, 140, seed, i, "hem")}H-26L-16 44L-20 12Z`),
      shine(box(-16, 42, 32, 6)),
    ),
  ),
];

export const trunk: Piece = () => [
  footing(62),
  cut("#85523a", box(-54, -42, 108, 42), box(-54, -66, 108, 34, 14)),
  seam(2, "M-54-40H54"),
  paired(flat(IRON, box(28, -66, 9, 66))),
  cut(BRASS, box(-6, -46, 12, 15, 2)),
];
