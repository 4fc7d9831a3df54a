// The tortoise, the goldfish and the snake among the totems, each resting on the origin.

import { type Art, at, cut, disc, flat, line, paired, row, shifted, times } from "../../art/paint";
import { BLACK, eye, GREEN, gouge, OCHRE, PAPER, RED, rays } from "./carving";

const plate = (size: number) =>
  `M${-size} 0l${size / 2} ${-size * 0.86}h${size}l${size / 2} ${size * 0.86}l${-size / 2} ${size * 0.86}h${-size}Z`;

export const TORTOISE: Art = [
  // It has kept still for so long that something grows on it.
  line(BLACK, 4, "M0 -134Q-3 -150 3 -160"),
  cut(GREEN, gouge(2, -158, 30, -174, 11), gouge(-1, -152, -24, -166, 9)),
  cut(OCHRE, "M-78 -46Q-70 -4 -30 -3H30Q70 -4 78 -46L0 -70Z"),
  flat(BLACK, disc(0, -36, 34, 27)),
  paired(
    flat(BLACK, disc(-54, -25, 14, 12)),
    flat(PAPER, ...[-61, -54, -47].map((x) => gouge(x, -26, x + 1, -13, 4))),
    flat(PAPER, disc(-12, -36, 9, 10)),
    flat(BLACK, disc(-10, -37, 4.5, 5.5), "M-24 -40L-2 -49H-24Z"),
  ),
  flat(GREEN, gouge(-20, -19, 20, -19, 6, -6)),
  cut(GREEN, "M-84 -44C-84 -166 84 -166 84 -44Q50 -40 34 -56Q0 -80 -34 -56Q-50 -40 -84 -44Z"),
  paired(
    line(BLACK, 4, "M-13 -124L-20 -133M-26 -102H-44L-58 -114M-44 -102L-56 -74L-78 -72M-56 -74L-46 -54M-13 -80L-20 -66"),
    flat(PAPER, gouge(-46, -112, -26, -126, 3, 3), gouge(-41, -107, -27, -117, 2)),
    flat(PAPER, gouge(-72, -79, -59, -105, 3, 3), gouge(-64, -80, -54, -101, 2)),
    flat(OCHRE, gouge(-46, -76, -38, -96, 3), gouge(-39, -68, -30, -94, 3), gouge(-30, -72, -24, -87, 2.5)),
    flat(BLACK, ...[-76, -69, -62].map((x) => gouge(x, -67, x + 1, -50, 2))),
  ),
  at(0, -102, cut(OCHRE, plate(23)), line(BLACK, 2, plate(16)), flat(RED, plate(10))),
  cut(RED, "M-90 -50Q-52 -44 -36 -60Q0 -84 36 -60Q52 -44 90 -50L86 -37Q48 -32 30 -51Q0 -70 -30 -51Q-48 -32 -86 -37Z"),
  paired(
    flat(
      PAPER,
      disc(-78, -42, 2.4),
      disc(-62, -42, 2.4),
      disc(-46, -46, 2.4),
      disc(-30, -57, 2.4),
      disc(-11, -65, 2.4),
    ),
  ),
];

const VEILS = [
  [52, -180, -30],
  [84, -160, -24],
  [95, -118, -14],
  [94, -72, 22],
  [74, -40, 26],
] as const;

export const GOLDFISH: Art = [
  cut(
    GREEN,
    "M-42 -3Q-66 -14 -58 -34Q-48 -20 -34 -22Q-34 -44 -12 -50Q-16 -28 2 -24Q10 -42 30 -38Q22 -24 34 -18Q46 -18 54 -26Q56 -8 42 -3Z",
  ),
  flat(PAPER, gouge(-52, -20, -28, -9, 2, -6), gouge(-24, -36, -2, -10, 2.5, -12), gouge(12, -28, 36, -9, 2, -10)),
  VEILS.map(([x, y, bend], index) => [
    cut(index % 2 ? OCHRE : RED, gouge(22, -100, x, y, 23, bend)),
    flat(index % 2 ? BLACK : PAPER, ...[-11, 0, 11].map((by) => gouge(22, -100, x, y, 1.8, bend + by))),
  ]),
  cut(OCHRE, "M-40 -130Q-28 -170 12 -164Q2 -146 16 -118Z", gouge(-8, -66, 22, -46, 14, -6)),
  flat(
    BLACK,
    row(4, (index) => gouge(index * 10 - 30, index * 3 - 136, index * 6 - 16, index * 2 - 160, 1.8, 4)),
  ),
  cut(RED, "M-84 -92C-70 -148 6 -152 34 -102C18 -46 -62 -42 -84 -92Z"),
  flat(
    PAPER,
    ...[5, 4, 3, 2].map((count, column) =>
      row(count, (index) => {
        const top = -97 + (index - count / 2) * 14;
        return gouge(column * 13 - 28, top, column * 13 - 28, top + 14, 3, 11);
      }),
    ),
  ),
  flat(BLACK, gouge(-44, -132, -44, -60, 4, 22)),
  cut(OCHRE, gouge(-42, -72, -34, -40, 14, -8), disc(-85, -90, 5, 8)),
  flat(BLACK, gouge(-42, -72, -34, -40, 2, -8), disc(-86, -90, 2, 4)),
  cut(OCHRE, disc(-60, -106, 15)),
  flat(BLACK, rays(-60, -106, 10, 17, 14, 1.2)),
  eye(-60, -106, 9),
  cut(PAPER, disc(-88, -128, 3), disc(-80, -148, 5), disc(-64, -172, 8)),
];

type Spot = [x: number, y: number];

/** An open trefoil, from the tip of the tail to the neck. */
function coil(share: number): Spot {
  const turn = (share * 2 - 1) * 2.7;
  return [27 * (Math.sin(turn) + 2 * Math.sin(2 * turn)), 27 * (Math.cos(turn) - 2 * Math.cos(2 * turn)) - 70];
}

/** A stretch of the body, open at its ends so that it joins the next. */
function stretch(from: number, to: number): Art {
  const shares = times(41, (index) => from + ((to - from) * index) / 40);
  const spine = `M${shares.map(coil).join("L")}`;
  const marks = times(44, (index) => index / 43).filter((share) => share > from - 0.02 && share < to + 0.02);
  return [
    line(BLACK, 25, `M${shares.slice(7, -7).map(coil).join("L")}`),
    line(GREEN, 18, spine),
    marks.map((share) => at(...coil(share), flat(OCHRE, "M0 -5l5 5l-5 5l-5 -5Z"))),
  ];
}

export const SNAKE: Art = [
  line(BLACK, 25, `M${times(121, (index) => coil(index / 120)).join("L")}`),
  cut(GREEN, "M21 -126Q12 -152 44 -154Q66 -154 74 -172Q76 -140 48 -140Q36 -140 39 -128Z"),
  stretch(0, 1),
  // Drawn again where it passes over itself.
  [0.162, 0.55, 0.93].map((share) => stretch(share - 0.07, share + 0.07)),
  shifted(
    "translate(-24 -150) rotate(-24)",
    line(RED, 3, "M30 4q10 6 18 0l8 -6m-8 6l9 4"),
    cut(GREEN, "M-24 4Q-26 -20 2 -18Q30 -14 32 2Q26 16 0 17Q-20 18 -24 4Z"),
    flat(BLACK, gouge(2, 7, 32, 3, 2.5, -5)),
    cut(PAPER, disc(-8, -10, 9), disc(13, -14, 7)),
    line(BLACK, 1.8, "M-8 -10q3 -2 3 1q-1 4 -6 2q-4 -5 2 -8q6 -1 8 4"),
    flat(BLACK, disc(15, -16, 3)),
  ),
];
