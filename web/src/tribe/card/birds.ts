// The three birds among the totems, each with its feet at the origin.

import { type Art, cut, disc, flat, line, paired, rod, row, times } from "../../art/paint";
import { BLACK, eye, GREEN, gouge, OCHRE, PAPER, RED, rays, scallops, WOOD } from "./carving";

export const OWL: Art = [
  cut(OCHRE, "M-32 -5Q-58 -40 -48 -105H48Q58 -40 32 -5Z"),
  flat(PAPER, disc(0, -54, 29, 42)),
  flat(BLACK, ...[3, 4, 3, 4, 3, 2].map((count, index) => scallops(0, index * 11 - 82, count, 12))),
  paired(
    cut(BLACK, "M-47 -104Q-80 -66 -48 -6Q-22 -50 -35 -98Z"),
    flat(PAPER, gouge(-54, -68, -50, -20, 2.5, -8), gouge(-47, -66, -47, -26, 2.5), gouge(-40, -68, -43, -30, 2, 4)),
    flat(OCHRE, scallops(-48, -86, 2, 10), scallops(-48, -77, 2, 11)),
    [-24, -16, -8].map((x) => cut(OCHRE, gouge(x, -14, x - 1, 6, 5))),
  ),
  cut(RED, "M0 -160Q-30 -162 -60 -183Q-56 -162 -52 -152Q-74 -96 0 -91Q74 -96 52 -152Q56 -162 60 -183Q30 -162 0 -160Z"),
  paired(
    cut(PAPER, disc(-25, -125, 22)),
    flat(BLACK, rays(-25, -125, 13, 23, 18, 1.6), disc(-25, -125, 13)),
    flat(OCHRE, disc(-25, -125, 11)),
    flat(BLACK, disc(-25, -125, 7), gouge(-58, -176, 0, -130, 7, 6)),
    flat(PAPER, disc(-27, -128, 2.2), gouge(-12, -158, -2, -144, 2)),
  ),
  cut(OCHRE, "M0 -122L7 -110L0 -92L-7 -110Z"),
];

const SICKLES = [
  [GREEN, -58, -166, 34],
  [BLACK, -84, -142, 44],
  [RED, -94, -108, 48],
  [BLACK, -94, -74, 46],
  [GREEN, -82, -44, 38],
] as const;

export const ROOSTER: Art = [
  SICKLES.map(([colour, x, y, bend]) => [
    cut(colour, gouge(x, y, -36, -66, 15, bend)),
    flat(PAPER, gouge(x, y, -36, -66, 2, bend)),
  ]),
  rod(OCHRE, 4, "M-16 -40L-18 -5M-30 -3L-18 -6L-5 -3", "M2 -42L16 -26L28 -32"),
  cut(RED, "M6 -156Q-8 -172 4 -174Q4 -188 16 -180Q24 -192 30 -177Q44 -180 36 -158Z"),
  cut(RED, "M-52 -92Q-24 -82 -10 -104H30Q42 -42 -8 -34Q-50 -36 -52 -92Z"),
  flat(PAPER, scallops(18, -78, 2, 11), scallops(15, -67, 2, 11), scallops(9, -56, 2, 11)),
  cut(
    OCHRE,
    "M18 -162Q40 -162 37 -138Q30 -124 36 -92L25 -100L20 -84L10 -97L0 -84L-4 -98L-18 -92Q0 -120 0 -142Q2 -161 18 -162Z",
  ),
  flat(
    BLACK,
    row(5, (index) => gouge(7 + index * 4.5, -134, index * 9 - 7, -98, 1.8, 2)),
  ),
  cut(BLACK, "M2 -74Q4 -44 -22 -48Q-40 -52 -48 -74Q-16 -88 2 -74Z"),
  flat(
    PAPER,
    row(4, (index) => gouge(index * 5 - 42, index * 5.5 - 72, -4 - index, index * 6 - 75, 2, -4)),
  ),
  line(BLACK, 3, "M54 -146L52 -104M54 -146L78 -104"),
  cut(RED, gouge(35, -140, 38, -118, 9)),
  cut(OCHRE, "M37 -153L56 -147L37 -141Z"),
  eye(24, -148, 5),
  cut(OCHRE, disc(65, -80, 29)),
  flat(BLACK, rays(65, -80, 12, 24, 20, 1.7)),
  line(BLACK, 1.6, disc(65, -80, 25)),
  cut(RED, disc(65, -80, 7)),
  rod(WOOD, 2.5, "M20 -18L44 -46"),
  cut(RED, disc(46, -48, 6)),
  flat(BLACK, gouge(66, -42, 92, -52, 2.5, -8), gouge(68, -31, 98, -43, 2.5, -9)),
];

const pinions = (colour: string, vein: string, x: number, y: number, tips: [number, number][]): Art =>
  tips.map(([tipX, tipY], index) => [
    cut(colour, gouge(x - index * 5, y + index * 2, tipX, tipY, 15, -10)),
    flat(vein, gouge(x - index * 5, y + index * 2, tipX, tipY, 2.2, -10)),
  ]);

export const GOOSE: Art = [
  cut(GREEN, "M-40 -3Q-62 -6 -54 -22Q-48 -32 -34 -27Q-28 -50 -4 -44Q14 -54 26 -32Q48 -36 52 -18Q54 -4 38 -3Z"),
  line(
    PAPER,
    2.5,
    "M-44 -12q-2 -10 8 -8q6 4 0 8M-18 -14q-10 -18 8 -21q14 2 8 14q-6 5 -9 -2M22 -12q2 -14 14 -11q8 6 -1 10",
  ),
  pinions(BLACK, PAPER, 16, -84, [
    [30, -184],
    [10, -178],
    [-6, -164],
  ]),
  rod(RED, 3, "M-36 -52L-66 -42l-10 4m10 -4l-11 -3"),
  cut(PAPER, "M-92 -66Q-50 -94 8 -92Q36 -94 50 -116L62 -108Q52 -58 2 -47Q-44 -40 -92 -66Z"),
  flat(
    BLACK,
    row(9, (index) => gouge(index * 9 - 48, -68 - index * 1.2, index * 9 - 42, -49 - (index - 3) ** 2 * 0.6, 2, -4)),
    "M-94 -66L-68 -80L-74 -68L-62 -66L-70 -55Z",
  ),
  cut(BLACK, "M36 -98Q50 -112 54 -128Q62 -144 78 -136L80 -124Q68 -122 64 -112Q60 -96 52 -84Z"),
  flat(PAPER, gouge(58, -130, 67, -117, 5, -3)),
  cut(RED, "M80 -136L96 -134L81 -126Z"),
  eye(70, -132, 3),
  pinions(RED, PAPER, 8, -80, [
    [-44, -180],
    [-66, -166],
    [-80, -146],
    [-86, -124],
    [-82, -103],
  ]),
  cut(OCHRE, "M16 -78Q10 -116 -24 -136Q-42 -108 -34 -80Q-8 -68 16 -78Z"),
  flat(BLACK, ...times(4, (index) => scallops(index * 3 - 20, index * 11 - 119, index + 1, 10))),
];
