// What a figure carries, with the grip at the origin.

import { type Art, box, bright, cut, darker, disc, flat, line, rod, seam, shade, shifted, shine, wash } from "../paint";

/** A `hugged` prop is held to the chest in both hands. */
type Prop = { hugged?: boolean; draw: (accent: string) => Art };

const WOOD = "#a9784a";
const BRASS = "#ecc566";
const STEEL = "#d3dae4";
const PAPER = "#faf3e0";
const IRON = "#474454";

const leaning = (...art: Art[]) => shifted("rotate(16)", ...art);
const handle = (colour: string) => rod(colour, 1.4, "M-4 6Q-4-1 0-1T4 6");

export const PROPS = {
  camera: {
    hugged: true,
    draw: () => [
      cut("#35323e", box(-13, -7, 26, 16, 3), box(-5, -10.5, 10, 5, 1.5)),
      flat(STEEL, box(-13, -7, 26, 4.6, 2), box(-5, -10.5, 10, 5, 1.5)),
      flat("#e0503c", box(-11, -9.4, 4, 2.4, 1)),
      cut(STEEL, disc(0, 1.5, 6.6)),
      flat("#1f3556", disc(0, 1.5, 4.8)),
      flat("#9ad8f4", disc(-1.5, 0, 1.7), box(7.5, -6, 3.6, 2.4)),
    ],
  },
  notebook: {
    hugged: true,
    draw: (accent) =>
      shifted(
        "rotate(-9)",
        cut(PAPER, box(-8, -9, 19, 22, 1.5)),
        cut(accent, box(-10, -10, 19, 22, 1.5)),
        flat(PAPER, box(-4, -6, 9, 6, 1)),
        seam(0.8, "M-2-4h5M-2-2h4"),
        line(STEEL, 1.3, "M-11.5-7h3.5m-3.5 4h3.5m-3.5 4h3.5m-3.5 4h3.5m-3.5 4h3.5"),
      ),
  },
  book: {
    hugged: true,
    draw: (accent) => [
      cut(PAPER, "M0-4Q6-10 12-8V4H-12V-8Q-6-10 0-4Z"),
      cut(darker(accent, 0.2), "M0-2L13-6V7L0 10L-13 7V-6Z"),
      seam(1.4, "M0-2V10"),
      line(BRASS, 1, "M4 1l6-1.6"),
    ],
  },
  clipboard: {
    hugged: true,
    draw: () =>
      shifted(
        "rotate(7)",
        cut(WOOD, box(-9, -9, 18, 22, 2)),
        flat(PAPER, box(-7, -6, 14, 17)),
        seam(1, "M-4-1h8M-4 3h8M-4 7h5"),
        cut(STEEL, box(-4, -10, 8, 3.4, 1)),
      ),
  },
  scroll: {
    draw: (accent) =>
      leaning(rod(WOOD, 2, "M0-18V12"), cut(PAPER, box(-4, -15, 8, 24, 1.5)), flat(accent, box(-4, -8, 8, 2.6))),
  },
  medicine_bag: {
    draw: () => [
      handle(IRON),
      cut("#7c4a30", box(-11, 4, 24, 17, 3.4)),
      shine(box(-11, 4, 24, 4, 2)),
      flat(PAPER, disc(1, 13, 6)),
      flat("#2f9c74", box(-0.4, 8.8, 2.8, 8.4), box(-3.2, 11.6, 8.4, 2.8)),
    ],
  },
  briefcase: {
    draw: () => [
      handle(IRON),
      cut("#96552e", box(-11, 4, 25, 17, 2)),
      shade(box(-11, 4, 25, 7, 2)),
      flat(BRASS, box(-6, 9, 3, 4), box(6, 9, 3, 4)),
    ],
  },
  basket: {
    draw: () => [
      rod(WOOD, 1.4, "M-9 11Q-8-1 0-1T9 11"),
      cut("#d8563c", disc(-3, 9, 3.6)),
      cut("#7fb05a", disc(4, 8.5, 4)),
      cut("#d6aa62", "M-11 10H11L8 20H-8Z"),
      seam(1, "M-10 13.5H10M-9 17H9M-4 10v10M3 10v10"),
    ],
  },
  lantern: {
    draw: () => [
      bright(wash("#ffcf70", 0.12, disc(0, 12, 24)), wash("#ffcf70", 0.2, disc(0, 12, 15))),
      handle(IRON),
      bright(cut("#ffd878", box(-5.5, 6, 11, 13, 3)), flat("#fffbe6", disc(0, 13, 2.4, 3.8))),
      cut(IRON, box(-5, 4, 10, 2.6, 1), box(-6, 18, 12, 2.6, 1)),
    ],
  },
  keys: {
    draw: () => [
      rod(BRASS, 1.2, disc(0, 4, 4.4)),
      rod(STEEL, 1.6, "M-2 8L-6 19l-3-1"),
      rod(BRASS, 1.6, "M2 8L5 20l3-1M4 16l3-1"),
    ],
  },
  cane: { draw: () => [rod("#7c4a30", 2.6, "M3 25L2-2Q1-7-3-6T-6-1"), flat(BRASS, box(1.4, 22, 3.2, 4))] },
  umbrella: {
    draw: (accent) => [rod(WOOD, 1.6, "M2 25V-3Q1-7-2-6"), cut(accent, "M-3 5L2 3L7 5L2 23Z"), seam(1, "M2 4V21")],
  },
  staff: { draw: () => leaning(rod(WOOD, 2.8, "M0 25V-40C-1-54 14-54 12-44Q11-40 7-42")) },
  spear: {
    draw: (accent) =>
      leaning(rod(WOOD, 2.4, "M0 25V-46"), cut(accent, "M0-47L5-37H-5Z"), cut(STEEL, "M0-64Q7-50 0-45Q-7-50 0-64Z")),
  },
  sword: {
    draw: () =>
      shifted(
        "rotate(32)",
        cut(STEEL, "M-2.8-6V-29L0-34L2.8-29V-6Z"),
        seam(0.8, "M0-8V-29"),
        rod(BRASS, 2.2, "M-6-5H6M0-4V6"),
      ),
  },
  bow: { draw: () => leaning(line(PAPER, 0.9, "M-7-23V21"), rod(WOOD, 2.4, "M-8-25Q-7-21-3-17Q5-1-3 15Q-7 19-8 23")) },
  hammer: {
    draw: () =>
      shifted(
        "rotate(32)",
        rod(WOOD, 2.6, "M0 7V-16"),
        cut("#98a0b0", box(-8, -22, 16, 8, 1.5)),
        shine(box(-8, -22, 16, 3)),
      ),
  },
  broom: {
    draw: (accent) =>
      leaning(
        rod(WOOD, 2.2, "M0-32V10"),
        cut("#e0be6e", "M-3 9H3L8 25H-8Z"),
        seam(1, "M-1 14L-3 24M2 14L4 24"),
        flat(accent, box(-4, 10, 8, 2.6)),
      ),
  },
  rod: {
    draw: () => [
      rod(WOOD, 1.6, "M-3 8Q8-26 24-44"),
      line(PAPER, 0.7, "M24-44V-14"),
      cut("#e0503c", disc(24, -12, 2.2)),
    ],
  },
  flag: {
    draw: (accent) =>
      leaning(
        rod(WOOD, 2.2, "M0 25V-58"),
        cut(accent, "M1-57Q12-61 24-55L18-48L24-40Q12-45 1-40Z"),
        cut(BRASS, disc(0, -60, 2.2)),
      ),
  },
  megaphone: {
    draw: (accent) =>
      shifted(
        "rotate(-14)",
        rod(IRON, 2.6, "M0 3V-5"),
        cut(PAPER, "M-6-9L16-17V3L-6-4Z"),
        flat(accent, "M6-13.4L11-15.2V1.4L6-.2Z"),
        cut(darker(accent, 0.2), disc(16, -7, 3, 10)),
      ),
  },
  rope: {
    draw: () => [
      rod("#dcb878", 2.4, disc(0, 9, 7, 9)),
      rod("#dcb878", 2.4, disc(3, 10, 7, 10), "M6 19q1 5 5 5"),
      rod("#b98e50", 2.4, "M-2 2H5"),
    ],
  },
  cup: {
    draw: (accent) => [
      rod(PAPER, 1.4, disc(9, -5, 3)),
      cut(PAPER, "M-3-10H9V-2Q9 2 3 2T-3-2Z"),
      flat(accent, box(-3, -7, 12, 2.6)),
      line("#e8e4dc", 1, "M4-13q-2-2 0-4t0-4"),
    ],
  },
  flask: {
    draw: () =>
      leaning(
        cut(BRASS, box(1, -18, 4, 5, 1)),
        cut(STEEL, box(-3.5, -14, 13, 16, 3)),
        flat("#8a5434", box(-3.5, -8, 13, 6)),
        line("#ffffff", 1.2, "M-1-11.5h3"),
      ),
  },
  watch: {
    draw: () => [
      line(BRASS, 1.2, "M0 0L2 6"),
      cut(BRASS, disc(2, 13, 7.4), box(0, 3.5, 4, 3)),
      flat(PAPER, disc(2, 13, 5.4)),
      line(IRON, 1.1, "M2 9.5V13l2.4 1.6"),
    ],
  },
  fan: {
    draw: (accent) =>
      shifted(
        "rotate(32)",
        cut(PAPER, "M0 0L-13-13Q0-25 13-13Z"),
        line(accent, 3, "M-10.5-13Q0-22 10.5-13"),
        seam(0.8, "M0 0L-6-17M0 0V-19M0 0L6-17"),
      ),
  },
  flowers: {
    draw: (accent) =>
      leaning(
        rod("#5c9a62", 1.4, "M0 6L-3-11M0 6L7-10M0 6L2-16"),
        cut(PAPER, disc(-3, -12, 3.8)),
        cut(accent, disc(8, -11, 3.8)),
        cut("#ee94a6", disc(2, -18, 4.2)),
        flat(BRASS, disc(-3, -12, 1.3), disc(8, -11, 1.3), disc(2, -18, 1.4)),
      ),
  },
  bread: {
    draw: () =>
      shifted(
        "rotate(26)",
        cut("#dfa356", box(-4.5, -23, 9, 32, 4.5)),
        line(PAPER, 1.3, "M-2-16l4-2M-2-11l4-2M-2-6l4-2"),
      ),
  },
  guitar: {
    hugged: true,
    draw: () =>
      shifted(
        "rotate(66)",
        rod("#6b4632", 3, "M0 0V-25"),
        cut("#dc9a4c", disc(0, 8, 9, 8), disc(0, -2, 6.6)),
        flat(IRON, disc(0, 1, 2.8), box(-3.5, 8, 7, 1.8)),
        cut(WOOD, box(-2.6, -30, 5.2, 6, 1)),
      ),
  },
  brush: {
    draw: (accent) => shifted("rotate(30)", rod(WOOD, 2, "M0 7V-14"), cut(accent, "M0-25Q6-15 0-13Q-6-15 0-25Z")),
  },
  phone: {
    draw: () => leaning(cut(IRON, box(-3, -14, 10, 16, 2)), bright(flat("#a8e0f0", box(-1.6, -12.4, 7.2, 12, 1)))),
  },
} satisfies Record<string, Prop>;

export const propOf = (name: keyof typeof PROPS): Prop => PROPS[name];
