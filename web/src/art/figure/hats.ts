// Hats, about the centre of the head.

import type { Figure, Side } from "../look";
import { type Art, at, box, cut, darker, disc, flat, line, row, seam, shade, shifted, shine } from "../paint";

const GOLD = "#e8bd58";
const CROWN = "M-32-13C-34-32-18-39 0-39S34-32 32-13Q0-20-32-13Z";

const peak = (colour: string, side: Side): Art =>
  side !== "back" &&
  cut(colour, side === "side" ? "M2-17Q28-22 43-11Q24-7 2-17Z" : "M-26-15Q0-24 26-15Q18-7 0-8Q-18-7-26-15Z");

export const HATS = {
  cap: ({ accent }, side) => [
    cut(accent, CROWN, disc(0, -39, 3, 2)),
    seam(1, "M-3-38Q-14-30-14-18M3-38Q14-30 14-18"),
    peak(darker(accent), side),
  ],
  beret: ({ accent }) =>
    shifted(
      "rotate(-9)",
      cut(darker(accent), box(-26, -25, 54, 7, 3)),
      cut(accent, "M-35-27C-32-44 30-46 37-28Q38-21 24-22Q0-26-24-21Q-36-20-35-27Z", box(0, -45, 3, 7, 1)),
      shine(disc(-10, -34, 12, 3)),
    ),
  beanie: ({ accent }) => [
    cut("#f3efe6", disc(0, -42, 6)),
    cut(accent, CROWN),
    cut(darker(accent, 0.15), "M-33-20Q0-29 33-20V-10Q0-19-33-10Z"),
    seam(
      1,
      row(7, (i) => `M${i * 8 - 24} ${Math.abs(i - 3) - 23}v6`),
    ),
  ],
  fedora: ({ colour, accent }) => [
    cut(darker(colour, 0.3), disc(0, -19, 41, 7)),
    cut(darker(colour, 0.15), "M-26-21L-22-40Q-14-47 0-42Q14-47 22-40L26-21Q0-15-26-21Z"),
    flat(accent, "M-26-21L-25-27Q0-22 25-27L26-21Q0-15-26-21Z"),
  ],
  straw: ({ accent }) => [
    cut("#d5b068", disc(0, -18, 44, 8)),
    cut("#e8ca86", "M-26-21C-26-47 26-47 26-21Q0-15-26-21Z"),
    flat(accent, "M-26-21L-25-27Q0-22 25-27L26-21Q0-15-26-21Z"),
  ],
  peaked: ({ colour }, side) => [
    cut(colour, "M-29-20L-35-32Q0-49 35-32L29-20Z"),
    cut(darker(colour, 0.4), "M-30-23Q0-29 30-23V-14Q0-20-30-14Z"),
    peak("#332f3c", side),
    side !== "back" && cut(GOLD, disc(side === "side" ? 16 : 0, -30, 3.4)),
  ],
  helmet: ({ accent }) => [
    cut(accent, "M-3-38Q-8-54 8-53Q17-51 19-42Q9-47 4-38Z"),
    cut("#aeb6c4", CROWN),
    shine("M-23-22Q-22-33-8-35Q-16-30-16-23Z"),
    cut("#8790a2", "M-34-17Q0-26 34-17V-10Q0-19-34-10Z", box(-2.5, -39, 5, 20)),
  ],
  headband: ({ accent }) => [
    cut(accent, "M-31-13L-43-16L-40-8ZM-31-12L-41-2L-34 0Z"),
    cut(accent, "M-30-19Q0-25 30-19L32-11Q0-18-32-11Z"),
  ],
  kerchief: ({ accent }) => [
    cut(accent, "M-30-6L-43-6L-38 2ZM-30-5L-38 8L-30 7Z"),
    cut(accent, "M-33-3C-37-28-19-38 0-38S37-28 33-3Q24-19 0-20Q-24-19-33-3Z"),
    flat("#fff6e4", disc(-18, -26, 1.6), disc(-6, -31, 1.6), disc(4, -25, 1.6), disc(15, -30, 1.6), disc(24, -20, 1.6)),
  ],
  chef: () => [
    cut("#faf6ec", disc(-18, -39, 13, 11), disc(0, -44, 14, 11), disc(18, -39, 13, 11), box(-24, -38, 48, 12)),
    cut("#e9e2d2", "M-26-28Q0-33 26-28L27-17Q0-23-27-17Z"),
  ],
  crown: () => [
    cut(GOLD, "M-17-28L-21-46L-10-38L0-50L10-38L21-46L17-28Q0-32-17-28Z"),
    shade("M-17-28l-1-3Q0-35 18-31l-1 3Q0-32-17-28Z"),
    flat("#c8463a", disc(0, -38, 2.6)),
  ],
  flower: ({ accent }) =>
    at(
      -22,
      -20,
      line("#5c9a62", 3, "M0 0l-8 8"),
      cut(accent, disc(0, -5, 4), disc(5, -1, 4), disc(3, 4, 4), disc(-3, 4, 4), disc(-5, -1, 4)),
      flat(GOLD, disc(0, 0, 2.4)),
    ),
} satisfies Record<string, (figure: Figure, side: Side) => Art>;

export const coversHair = ({ hat }: Figure) => !!hat && !["headband", "crown", "flower"].includes(hat);
