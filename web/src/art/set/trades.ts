// The furniture of work, worship and storage.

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
  paired,
  rod,
  row,
  seam,
  shade,
  shifted,
  shine,
  times,
} from "../paint";
import { chair, shelves, tableOf } from "./furniture";
import { BRASS, DARK_WOOD, DYES, flame, footing, IRON, PALE_WOOD, PAPER, type Piece, STONE, WOOD } from "./kit";

const COPPER = "#cc7c48";

function jar(seed: string): Art {
  const [height, colour] = [between(20, 36, seed, "height"), pick(DYES, seed, "dye")];
  return luck(seed) < 0.3
    ? flat(colour, box(-7, -26, 14, 26, 4), box(-2.5, -40, 5, 16))
    : [
        flat(colour, box(-10, -height, 20, height, 4)),
        flat(PAPER, box(-10, -height * 0.6, 20, 7)),
        flat("#b8b0a4", box(-8, -height - 3, 16, 4, 1)),
      ];
}

export const larder: Piece = ({ seed }) => shelves(seed, 5, jar);
export const wineRack: Piece = ({ seed }) =>
  shelves(seed, 6, (slot) =>
    [-11, -33].map(
      (y) =>
        luck(slot, y) > 0.2 && [
          flat("#3e6450", disc(0, y, 9.5)),
          flat(pick(["#b04048", BRASS], slot, y, "foil"), disc(0, y, 4)),
        ],
    ),
  );
export const ledge: Piece = ({ seed }) => [
  times(5, (i) => at(i * 28 - 56, 0, jar(seed + i))),
  cut(WOOD, box(-78, 0, 156, 8, 2)),
  paired(cut(DARK_WOOD, "M50 8h8v20Z")),
];

export const barrel: Piece = () => [
  footing(44),
  cut("#96663e", "M-30-88H30Q46-44 30 0H-30Q-46-44-30-88Z"),
  seam(2, "M-12-86Q-18-44-12 0M12-86Q18-44 12 0"),
  line(IRON, 5, "M-34-68Q0-62 34-68M-34-22Q0-16 34-22"),
  cut(PALE_WOOD, disc(0, -88, 30, 6)),
];
export const cask: Piece = () => [
  footing(70),
  cut(DARK_WOOD, box(-54, -22, 108, 22)),
  cut(IRON, disc(0, -74, 64)),
  flat("#96663e", disc(0, -74, 57)),
  seam(2, disc(0, -74, 49), "M-26-114v80M0-122v96M26-114v80"),
  rod(BRASS, 6, "M0-52v14M-7-54H7"),
];

const crate = (x: number, y: number): Art =>
  at(x, y, cut(PALE_WOOD, box(-34, -62, 68, 62)), shade(box(-26, -54, 52, 46)), line(PALE_WOOD, 8, "M-25-9L25-53"));
export const crates: Piece = () => [footing(84), crate(-36, 0), crate(36, 0), crate(-10, -63)];
export const sacks: Piece = () => [
  footing(62),
  [-24, 24].map((x) =>
    at(
      x,
      x / 8,
      cut("#c4aa7c", "M-26 0Q-38-40-9-60L-15-73H15L9-60Q38-40 26 0Z"),
      line(DARK_WOOD, 3, "M-9-60H9"),
      shade(disc(0, -26, 10)),
    ),
  ),
];
export const coil: Piece = () => times(4, (i) => rod("#cfb07a", 6, disc(0, -6 - i * 7, 32 - i * 2, 8)));

export const range: Piece = (setting) => [
  footing(108),
  cut("#54525e", box(-22, -620, 44, 380), "M-26-250H26L92-196v12H-92v-12Z"),
  line(COPPER, 5, "M-90-189H90"),
  cut(IRON, box(-94, -88, 188, 88, 3), box(-100, -94, 200, 10, 2)),
  shine(box(-82, -72, 72, 58, 4)),
  line(BRASS, 4, "M-66-60h40"),
  bright(flat("#8c3018", box(14, -68, 64, 46, 4))),
  flame(setting, 46, -26, 1.8),
  line(IRON, 4, "M28-68v46M46-68v46M64-68v46"),
  cut(COPPER, box(-72, -132, 56, 38, 5), box(-78, -134, 68, 6, 3), disc(-44, -138, 5)),
  rod("#b9c0c8", 4, "M32-118q14-26 28 0M66-106l14-14"),
  cut("#b9c0c8", arch(46, -94, 46, 30)),
];

export const pans: Piece = () => [
  rod(IRON, 4, "M-76 0H76"),
  [16, 22, 13, 19].map((size, i) =>
    at(
      i * 40 - 60,
      0,
      rod(IRON, 4, "M0 0V30"),
      cut(COPPER, disc(0, 28 + size, size)),
      shade(disc(0, 28 + size, size - 5)),
    ),
  ),
];

/** Its top is at y = -90. */
export const counter: Piece = ({ cloth }) => [
  footing(140),
  cut(darker(cloth, 0.15), box(-124, -82, 248, 82)),
  shade(row(4, (i) => box(i * 59 - 113, -70, 49, 56, 2))),
  cut(PALE_WOOD, box(-132, -92, 264, 12, 3)),
];
export const loaves: Piece = () =>
  [-24, 20].map((x) =>
    at(x, 0, cut("#d89a50", "M-22 0Q-24-22 0-22T22 0Z"), line(PAPER, 2, "M-10-16l4 7M0-18l4 7M9-16l3 6")),
  );
export const teaSet: Piece = () => [
  rod(PAPER, 3, "M-10-10L-22-19M11-18q12 4 0 12"),
  cut(PAPER, disc(0, -11, 14, 11), disc(0, -24, 3), "M24-10h13q0 10-6 10t-7-10Z"),
  line("#4c6498", 3, "M-12-11H12"),
];
export const scales: Piece = () => [
  rod(BRASS, 3, "M-12 0H12M0 0V-50M-26-46H26"),
  paired(line(BRASS, 1, "M14-20L26-46L38-20"), cut(BRASS, "M12-20H40Q26-8 12-20Z")),
];
export const teaTable: Piece = (setting) => [
  paired(at(58, -6, chair(setting))),
  footing(50),
  rod(IRON, 6, "M0-60V-4M-20-2H20"),
  cut(PAPER, disc(0, -66, 52, 10), box(-52, -66, 104, 18, 4)),
  shade(box(-52, -58, 104, 10, 4)),
  at(-6, -66, teaSet(setting)),
];

export const workbench: Piece = () => [
  cut("#98724c", box(-112, -226, 224, 110, 3)),
  rod(DARK_WOOD, 5, "M-82-204v66M-42-178v38M84-196v56"),
  cut(
    "#b4bac6",
    box(-98, -212, 32, 15, 2),
    "M-46-214h8v38h-8Z",
    "M-14-208H56V-182L-14-196Z",
    "M74-212h6v10h8v-10h6v18H74Z",
  ),
  rod(DARK_WOOD, 5, "M-14-208h-10v14h10"),
  rod("#cfb07a", 4, disc(22, -150, 17, 20)),
  tableOf(130, PALE_WOOD),
  cut("#a84438", box(-96, -96, 62, 28, 3)),
  line(IRON, 3, "M-76-96v-7h22v7M-96-85h62"),
  cut(IRON, box(74, -92, 36, 14, 2), box(84, -80, 16, 12)),
];
export const trays: Piece = () => [
  tableOf(140, "#6a6470"),
  times(3, (i) => cut("#d8d4cc", `M${i * 62 - 124}-80h54l-5 14h-44Z`)),
  rod(IRON, 6, "M116-70V-190H90"),
  cut(IRON, box(72, -200, 36, 44, 8), box(82, -160, 16, 22), box(66, -74, 60, 7)),
];
export const ladder: Piece = () =>
  rod(
    PALE_WOOD,
    6,
    "M-26 0L-14-230M26 0L34-230",
    row(6, (i) => `M${i * 2 - 24} ${-28 - i * 36}h50`),
  );

export const boiler: Piece = (setting) => [
  footing(120),
  cut("#565a68", box(-20, -620, 40, 400)),
  cut("#666a78", box(-96, -240, 192, 232, 40), box(-104, -22, 208, 22)),
  shine(box(-76, -216, 18, 180, 9)),
  line(IRON, 8, "M-92-190H92M-92-118H92"),
  flat(
    "#a8acb8",
    row(18, (i) => disc((i % 9) * 21 - 84, i < 9 ? -190 : -118, 2.4)),
  ),
  paired(cut(BRASS, disc(34, -154, 19)), flat(PAPER, disc(34, -154, 14)), line("#c8402a", 2, "M34-154l7-8")),
  cut(IRON, arch(0, -26, 92, 80)),
  bright(flat("#a03818", arch(0, -34, 72, 64))),
  flame(setting, 1, -36, 2.8),
  line(IRON, 5, "M-18-94v60M0-98v64M18-94v60"),
];

export const altar: Piece = () => [
  cut(STONE, box(-130, -12, 260, 16)),
  cut("#aaa6a4", box(-84, -84, 168, 72)),
  cut(PAPER, box(-92, -92, 184, 26, 2)),
  cut("#7c3038", "M-24-92H24V-36L0-24L-24-36Z"),
  flat(BRASS, "M0-72l10 14l-10 14l-10-14Z"),
];
export const pew: Piece = () => [
  footing(110),
  cut(WOOD, box(-96, -76, 192, 62, 3)),
  shade(row(3, (i) => box(i * 60 - 86, -66, 52, 40, 2))),
  paired(cut(DARK_WOOD, arch(98, 0, 16, 90))),
];
export const seats: Piece = () => [
  footing(110),
  times(3, (i) =>
    at(
      i * 62 - 62,
      0,
      cut(IRON, box(-31, -46, 62, 46)),
      cut("#8c3238", box(-27, -86, 54, 66, 15)),
      shine(box(-18, -79, 36, 7, 3)),
    ),
  ),
];
export const projector: Piece = () => [
  footing(40),
  rod(IRON, 5, "M0-90L-28 0M0-90L28 0M0-90V0"),
  [-24, 22].map((x) => [
    cut("#a8acb8", disc(x, -152, 23)),
    flat(IRON, disc(x - 11, -152, 5), disc(x + 11, -152, 5), disc(x, -163, 5), disc(x, -141, 5)),
  ]),
  cut("#565a68", box(-36, -130, 72, 42, 5), box(34, -118, 20, 18, 2)),
];
export const schoolDesk: Piece = (setting) =>
  shifted("scale(.8)", at(0, -10, chair(setting)), tableOf(62, PALE_WOOD), cut(PAPER, "M-20-74H18L22-65H-24Z"));
export const cot: Piece = () => [
  footing(120),
  rod("#d8dcdc", 6, "M-108 0V-112M108 0V-84M-108-34H108"),
  cut("#f4f2ec", box(-103, -64, 206, 26, 7)),
  cut("#ffffff", box(-100, -82, 50, 22, 10)),
  cut("#8cb8b0", box(-36, -70, 138, 40, 7)),
];
export const firstAid: Piece = () => [
  cut("#f0eee6", box(-36, -72, 72, 72, 5)),
  flat("#2f9c74", box(-7, -58, 14, 44), box(-22, -43, 44, 14)),
];
export const luggageRack: Piece = ({ seed }) => [
  [-50, 36].map((x) => [
    cut(pick(DYES, seed, x), box(x - 34, -36, 68, 34, 5)),
    shade(box(x - 20, -36, 6, 34), box(x + 14, -36, 6, 34)),
  ]),
  rod(BRASS, 4, "M-104 0H104M-90 0v14M90 0v14"),
];

export const boat: Piece = ({ cloth }) => [
  rod(PALE_WOOD, 5, "M-20-50L70-104"),
  cut(PAPER, "M-132-66Q0-40 132-70Q116-6 80 0H-84Q-120-10-132-66Z"),
  flat(cloth, "M-132-66Q0-40 132-70L126-50Q0-22-126-48Z"),
  seam(2, "M-114-26Q0-8 114-28"),
];
export const net: Piece = () => [
  line(
    "#b8a880",
    1.5,
    row(9, (i) => `M${i * 22 - 88} 0Q${i * 16 - 64} 90 ${i * 8 - 20} ${120 + (i % 3) * 8}`),
    row(5, (i) => `M${i * 12 - 88} ${i * 24}Q0 ${i * 24 + 34} ${88 - i * 9} ${i * 24}`),
  ),
  cut("#d0703c", disc(-70, 36, 7), disc(12, 66, 7), disc(60, 84, 7)),
];
export const lifebelt: Piece = () => [
  rod(PAPER, 13, disc(0, 0, 25)),
  paired(flat("#c8503c", "M16-9L29-13Q34 0 29 13L16 9Q20 0 16-9Z")),
];
