// Clothes, with the feet at the origin and the collar at y = -44.

import type { Figure, Side } from "../look";
import {
  type Art,
  box,
  cut,
  darker,
  disc,
  flat,
  lighter,
  line,
  mix,
  paired,
  row,
  seam,
  shade,
  shifted,
  shine,
} from "../paint";

type Outfit = {
  /** The height and half-width of the hem. */
  hem?: [number, number];
  cloth?: string;
  sleeve?: string;
  legs?: string;
  front?: Art;
  back?: Art;
  /** Seen from every side. */
  around?: Art;
};

const LINEN = "#f6f1e4";
const BRASS = "#ecc566";
const STEEL = "#b4bcca";
const LEATHER = "#6b4632";

const buttons = (colour: string, x: number, count = 3) =>
  flat(
    colour,
    row(count, (i) => disc(x, i * 5.5 - 31, 1.1)),
  );
const vee = (colour: string, depth = 14) => flat(colour, `M-7-44H7L0 ${depth - 44}Z`);
const lapels = (colour: string) =>
  paired(flat(colour, "M6-44L11-39L7-36L8-34L0-28Z"), seam(0.9, "M11-39L7-36L8-34L0-28L6-44"));
const belt = (colour: string, height = 3.4) => flat(colour, box(-14.6, -25, 29.2, height));
const pockets = (y: number) => paired(seam(1, `M6.5 ${y}h6v4.4h-6Z`));

export const OUTFITS = {
  shirt: ({ accent }) => ({
    front: [seam(1, "M0-40V-15"), buttons(accent, 2), paired(flat(accent, "M0-41L9-44L6-35Z"))],
  }),
  sweater: ({ colour, accent }) => ({
    around: [
      flat(accent, box(-14, -33, 28, 6)),
      line(colour, 1.3, `M-12-29${"l3-2.4l3 2.4".repeat(4)}`),
      shade(box(-15, -19, 30, 3.6)),
    ],
    front: flat(lighter(colour), disc(0, -42, 9, 4)),
  }),
  hoodie: ({ colour, accent }) => ({
    front: [
      cut(darker(colour, 0.15), disc(0, -42, 13, 4.4)),
      line(accent, 1.2, "M-4-38v7M4-38v7"),
      seam(1, "M-6-26H6L9-19H-9Z"),
    ],
    back: cut(darker(colour, 0.15), "M-12-44H12Q12-30 0-28Q-12-30-12-44Z"),
  }),
  jacket: ({ colour, accent }) => ({
    front: [
      flat(accent, "M-5-44H5V-14.6H-5Z"),
      seam(1, "M-5-40V-15M5-40V-15"),
      paired(flat(darker(colour), "M5-44L12-40L5-33Z"), seam(1, "M8-22l4-1")),
    ],
  }),
  vest: ({ accent }) => ({
    sleeve: LINEN,
    front: [vee(LINEN), seam(1, "M0-30V-15"), buttons(accent, 2), line(accent, 1, "M4-23q4 4 8-1")],
    back: seam(1.4, "M-7-23H7"),
  }),
  coat: ({ colour, accent }) => ({
    hem: [-10, 17.5],
    front: [
      vee(accent),
      lapels(lighter(colour, 0.16)),
      seam(1, "M0-28V-9"),
      paired(buttons(darker(colour, 0.6), 3.4)),
      pockets(-19),
    ],
    back: [shade(box(-9, -26, 18, 3.4, 1)), seam(1, "M0-22V-9")],
  }),
  white_coat: ({ colour }) => ({
    hem: [-9, 17.5],
    cloth: "#fbfaf5",
    front: [
      flat(colour, "M-6-44H6L3-28V-16H-3V-28Z"),
      lapels("#e6e9ec"),
      seam(1, "M-3-28V-8M3-28V-8"),
      pockets(-19),
      line("#4a5266", 1.2, "M-8-42Q-11-33-8-29"),
      flat("#8f9bb0", disc(-8, -28, 2.2)),
    ],
    back: seam(1, "M-8-25H8M0-22V-8"),
  }),
  suit: ({ colour, accent }) => ({
    legs: darker(colour, 0.15),
    front: [
      vee(LINEN, 16),
      lapels(darker(colour, 0.2)),
      seam(1, "M0-28V-19L-3-15M0-19L3-15"),
      flat(BRASS, disc(1.6, -24, 1.1)),
      flat(accent, "M8-30l2-3l2.4 3Z"),
    ],
    back: seam(1, "M0-40V-15"),
  }),
  dress: ({ accent, skin }) => ({
    hem: [-9, 21],
    legs: skin,
    around: [
      flat(accent, box(-14, -29, 28, 3.4)),
      line(accent, 1.6, "M-19-11.5Q0-7 19-11.5"),
      seam(1, "M-7-24L-10-13M7-24L10-13"),
    ],
    front: paired(flat(LINEN, disc(4.6, -41, 5, 3.8))),
  }),
  robe: ({ colour, accent }) => ({
    hem: [-6, 18],
    front: [
      vee(LINEN, 10),
      line(accent, 2.6, "M-7-43L0-34M7-43L-5-27"),
      seam(1, "M-5-22L-6-5"),
      line(accent, 1.4, "M4-22l1 9M6-22l3 7"),
    ],
    around: flat(darker(colour, 0.5), box(-14.6, -27, 29.2, 5)),
  }),
  apron: ({ accent }) => ({
    hem: [-12, 17],
    front: [
      flat(accent, "M-7-36H7L8-26L13-24L14-12Q0-9-14-12L-13-24L-8-26Z"),
      line(accent, 1.6, "M-6-36L-8-43M6-36L8-43"),
      seam(1, "M-5-22H5v3q-5 5-10 0Z"),
    ],
    back: [belt(accent, 2.4), paired(line(accent, 1.8, "M0-24q8-7 7 0t-7 0l4 8"))],
  }),
  overalls: ({ colour, accent }) => ({
    cloth: accent,
    legs: colour,
    around: [
      flat(colour, "M-8-35H8V-27H14.5L15-16Q0-12-15-16L-14.5-27H-8Z"),
      line(colour, 2.6, "M-6.5-35L-8-43M6.5-35L8-43"),
      belt(LEATHER),
    ],
    front: [
      flat(BRASS, disc(-6, -34, 1.2), disc(6, -34, 1.2), box(-2, -25, 4, 3.4)),
      line(STEEL, 1.8, "M8-28v7M11-27v6"),
      cut("#a8763e", box(6, -23, 7, 7, 1.5)),
    ],
  }),
  uniform: ({ colour, accent }) => ({
    legs: darker(colour, 0.3),
    around: [belt(darker(colour, 0.6)), paired(flat(accent, box(8, -43, 7, 3, 1)))],
    front: [
      seam(1, "M0-42V-15"),
      paired(flat(BRASS, disc(4, -35, 1.2), disc(4, -29, 1.2))),
      flat(BRASS, box(-2.4, -25.4, 4.8, 4.2)),
    ],
  }),
  armour: ({ colour, accent }) => ({
    hem: [-12, 17],
    cloth: STEEL,
    sleeve: darker(STEEL, 0.2),
    around: [
      seam(1, "M-14-33H14M-15-18H15"),
      flat(colour, "M-8-44H8V-13L0-9L-8-13Z"),
      belt(LEATHER),
      flat(accent, "M0-38l4 5l-4 5l-4-5Z"),
    ],
  }),
  fur: ({ colour, accent, skin }) => ({
    sleeve: skin,
    legs: skin,
    around: [
      cut(colour, "M-15-19H15L17-11L11-14L7-9L2-14L-3-9L-7-14L-12-10L-16-13Z"),
      shade(disc(-7, -30, 2.4), disc(6, -33, 2), disc(3, -18, 2), disc(-9, -18, 1.6)),
      belt(LEATHER, 2.4),
      flat(accent, "M-12-44H12L14-37L9-39L6-34L2-38L-3-34L-6-39L-13-36Z"),
    ],
  }),
  cloak: ({ colour, accent }) => ({
    hem: [-8, 21],
    front: [
      flat(darker(accent, 0.2), "M0-38L9-6.5H-9Z"),
      seam(1, "M-9-7L0-38L9-7"),
      cut(lighter(colour, 0.12), disc(0, -42, 14, 4.6)),
      cut(BRASS, disc(0, -37, 1.8)),
    ],
    back: [seam(1, "M-6-28L-10-8M6-28L10-8"), cut(lighter(colour, 0.12), "M-13-44H13Q10-31 0-26Q-10-31-13-44Z")],
  }),
} satisfies Record<string, (figure: Figure) => Outfit>;

const NECKS = {
  scarf: (colour: string): Art => [
    cut(darker(colour, 0.1), "M-11-39H-4L-5-23H-13Z"),
    cut(colour, box(-13, -46, 26, 9, 4)),
    shine(box(-12.4, -28, 7.2, 2)),
  ],
  tie: (colour: string) => flat(colour, "M-2.4-42H2.4L1.4-38L3-30L0-26L-3-30L-1.4-38Z"),
  bow: (colour: string) => cut(colour, "M0-39L6-42V-36ZM0-39L-6-36V-42Z", disc(0, -39, 1.4)),
  beads: () =>
    flat(
      "#fff8ea",
      row(7, (i) => disc((i - 3) * 2.7, -35.4 - (i - 3) ** 2 * 0.6, 1.5)),
    ),
};

export function clothes(figure: Figure, side: Side) {
  const outfit: Outfit = OUTFITS[figure.outfit](figure);
  const { hem: [y, x] = [-16, 15], cloth = figure.colour } = outfit;
  const neck = figure.neck && (side !== "back" || figure.neck === "scarf") && NECKS[figure.neck](figure.accent);
  const front = side === "side" ? shifted("translate(5 0) scale(.62 1)", outfit.front) : outfit.front;
  return {
    sleeve: outfit.sleeve ?? cloth,
    legs: outfit.legs ?? mix(figure.colour, "#34344a", 0.78),
    trunk: [
      cut(cloth, `M-9-46H9Q14-43 14-32L${x} ${y}Q0 ${y + 4} ${-x} ${y}L-14-32Q-14-43-9-46Z`),
      outfit.around,
      side === "back" ? outfit.back : front,
      shade(disc(0, -43, 11, 3.4)),
      side === "side" && figure.neck !== "scarf" ? shifted("translate(5 0) scale(.62 1)", neck) : neck,
    ],
  };
}
