// Hair styles, about the centre of the head. The face is laid on the `mass`, and the `fringe` on the face.

import type { Figure, Side } from "../look";
import { type Art, at, cut, disc, mirrored, paired, row, seam, shifted } from "../paint";

type Style = {
  mass: string;
  /** The lower edge, from the left temple to the right. */
  fringe: string;
  hidesEars?: boolean;
  /** What is tied up: behind the head, or over it when seen from the back. */
  tied?: (figure: Figure, side: Side) => Art;
};

export const ROUND = "M-30 8C-38-20-20-35 0-35S38-20 30 8Q27 19 12 20L6 23L0 20L-6 23L-12 20Q-27 19-30 8Z";
const CLOSE = "M-28 6C-34-20-18-32 0-32S34-20 28 6Q24 19 0 20Q-24 19-28 6Z";
const CURTAINS = "M-27 10Q-23 3-22-4Q-7-7 0-19Q7-7 22-4Q23 3 27 10";
const SWEPT = "M-26 19Q-21 9-21-3Q-2-3 10-16Q13-7 21-2Q21 9 26 19";
const WISPS = "M-27 12Q-22 5-21-4Q-15-2-11-3L-9-10L-6-2Q0-1 6-2L9-10L11-3Q15-2 21-4Q22 5 27 12";

const curl = (index: number) => {
  const angle = (index / 11) * 4.3 + 2.56;
  return disc(Math.round(28 * Math.cos(angle)), Math.round(27 * Math.sin(angle)) - 4, 9);
};

const braid = ({ hairColour, accent }: Figure): Art => [
  cut(hairColour, "M0 16q7 7 0 13q-7-6 0-13Z"),
  cut(hairColour, disc(0, 13, 4.4, 5)),
  cut(hairColour, disc(0, 6, 5.2, 5.4)),
  cut(hairColour, disc(0, -2, 5.8, 6)),
  cut(accent, disc(0, 18, 3.2, 1.6)),
];

export const HAIR = {
  short: {
    mass: `${ROUND}M-2-33Q-1-42 8-42Q3-39 4-33Z`,
    fringe: "M-27 6Q-24 0-22-8Q-17-4-12-3L-12-11Q-5-4 3-3L1-12Q9-5 17-4L16-10Q21-7 23-5Q24 1 27 6",
  },
  parted: {
    mass: "M-29 8C-36-14-28-30-14-31C-4-40 22-38 29-22Q36-10 29 8Q25 19 0 21Q-25 19-29 8Z",
    fringe: "M-27 6Q-23-1-22-10Q-16-13-12-21Q-1-9 21-9Q23 0 27 6",
  },
  messy: {
    mass: "M-29 11Q-34 10-36 6Q-32 4-32-1Q-36-3-38-8Q-33-9-31-14Q-34-18-34-23Q-29-22-26-25Q-22-33-12-34Q-14-37-12-41Q-7-36-1-36Q6-42 15-39Q12-37 12-34Q23-33 28-24Q32-22 36-23Q35-17 32-14Q33-9 38-7Q36-3 32-1Q32 4 36 6Q34 10 29 11L22 21L14 19L7 24L0 20L-7 24L-14 19L-22 21Z",
    fringe: "M-27 9Q-23 3-22-5L-18 0Q-15-5-13-11Q-10-4-4 1Q-3-5-1-10Q4-4 10-2Q10-7 11-11Q15-4 20-1L22-5Q23 3 27 9",
  },
  spiky: {
    mass: "M-28 8L-35-4L-31-8L-38-20L-28-22L-29-35L-17-32L-12-44L-3-35L6-46L12-34L25-39L25-27L37-24L31-12L36-6L28 8Q24 19 8 20L0 24L-8 20Q-24 19-28 8Z",
    fringe: "M-27 6L-22-9L-17-6L-13-15L-6-7L-1-16L6-8L11-16L17-7L22-10L27 6",
  },
  crop: { mass: CLOSE, fringe: "M-27 5L-23 3L-22-7Q-18-10-18-16Q0-12 18-16Q18-10 22-7L23 3L27 5" },
  curly: {
    mass: disc(0, -5, 29, 27) + row(12, curl),
    fringe: "M-27 8Q-20 5-22-3Q-13 0-12-9Q-5-2 1-10Q8-2 13-9Q15-1 22-3Q20 5 27 8",
    hidesEars: true,
  },
  bob: {
    mass: "M-34 10C-38-22-20-35 0-35S38-22 34 10Q33 25 20 25H-20Q-33 25-34 10Z",
    fringe: "M-25 20Q-21 10-21-2L-9-2L-7-9L-5-2H11L13-7L14-2H21Q21 10 25 20",
    hidesEars: true,
  },
  long: {
    mass: "M-33 6C-38-22-20-35 0-35S38-22 33 6Q32 22 35 34Q31 43 23 41L20 36L14 43H-14L-20 36L-23 41Q-31 43-35 34Q-32 22-33 6Z",
    fringe: SWEPT,
    hidesEars: true,
  },
  ponytail: {
    mass: ROUND,
    fringe: WISPS,
    tied: ({ hairColour, accent }, side) => {
      const tail = [
        cut(hairColour, "M-2-2C8-16 22-6 19 12Q17 28 23 38C8 38 2 24 3 10Z"),
        seam(1, "M11 2Q9 20 15 30"),
        cut(accent, disc(2, -2, 4.5)),
      ];
      return side === "back" ? at(-7, -8, tail) : shifted(`scale(${side === "side" ? -1 : 1} 1)`, at(23, -23, tail));
    },
  },
  bun: {
    mass: ROUND,
    fringe: CURTAINS,
    tied: ({ hairColour, accent }, side) =>
      at(
        side === "side" ? -24 : 0,
        { front: -36, side: -28, back: -26 }[side],
        cut(accent, "M-19-6L19 0L19 2L-19-3Z"),
        cut(hairColour, disc(0, 0, 13, 11)),
        seam(1, "M-7 2Q-5-7 5-5"),
      ),
  },
  braids: {
    mass: ROUND,
    fringe: WISPS,
    tied: (figure, side) => (side === "side" ? mirrored(at(22, 18, braid(figure))) : paired(at(27, 18, braid(figure)))),
  },
  topknot: {
    mass: CLOSE,
    fringe: "M-27 9Q-22 1-21-9Q-8-9 0-17Q8-9 21-9Q22 1 27 9",
    tied: ({ hairColour, accent }, side) =>
      at(side === "side" ? -10 : 0, -33, cut(hairColour, disc(0, -6, 8, 7)), cut(accent, disc(0, 0, 6.5, 2.4))),
  },
  bald: { mass: "M-28 9Q-35-2-28-12Q0 4 28-12Q35-2 28 9Q24 19 0 20Q-24 19-28 9Z", fringe: "" },
} satisfies Record<string, Style>;

export const styleOf = (figure: Figure): Style => HAIR[figure.hair];
