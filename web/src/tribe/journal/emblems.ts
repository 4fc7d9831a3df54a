// The picture that stands for each kind of milestone, on the origin and about 50 units tall.

import type { Schema } from "../../api/client";
import { type Art, at, box, cut, disc, flat, line, paired, rod, shade, shifted } from "../../art/paint";
import { FIRE, hut, SEPIA, WOOD } from "./sketches";

const [RED, GOLD, CREAM] = ["#c8402a", "#f6c654", "#fffaf0"];

const stone = (...marks: Art[]): Art => [
  cut("#c9c2b8", "M-22 0Q-26-28-17-44Q0-53 16-44Q26-28 22 0Z"),
  shade("M16-44Q26-28 22 0H16Q21-26 16-44Z"),
  marks,
];
const notches = line(SEPIA, 2, "M-11-34v18M-5-35v18M1-34v18M7-35v18M-15-19L11-31");
const bubble = (x: number, y: number, colour: string, ...inside: Art[]) =>
  at(x, y, cut(colour, disc(0, 0, 17, 13), "M-9 9L-14 19L-1 12Z"), inside);
const dots = (colour: string) => flat(colour, disc(-7, 0, 2), disc(0, 0, 2), disc(7, 0, 2));
const star = (x: number, y: number, size: number) =>
  shifted(`translate(${x} ${y}) scale(${size})`, cut(GOLD, "M0-12L4-4L12-3L6 3L8 12L0 7L-8 12L-6 3L-12-3L-4-4Z"));
const print = (x: number, y: number) =>
  flat(SEPIA, disc(x, y, 5, 2.8), disc(x + 7, y - 1.5, 1.4), disc(x + 7, y + 1.5, 1.4));
const ROPE = "#d9b070";

export const EMBLEMS: Record<Schema["Milestone"], Art> = {
  birth: [shifted("translate(16 -8) scale(.6)", hut("#e0b85e")), at(-10, 2, FIRE)],
  discovery: [star(0, -28, 1.4), star(-22, -44, 0.5), star(22, -14, 0.6)],
  adopted: stone(notches),
  rumour: [bubble(-8, -42, "#c9b0e0", dots(SEPIA)), bubble(12, -22, "#8068b4", dots(CREAM))],
  hurt: [
    cut(RED, "M0-6Q-30-26-20-42Q-10-52 0-39Q10-52 20-42Q30-26 0-6Z"),
    line(CREAM, 2.4, "M0-39L-5-30L4-24L-2-16L0-8"),
  ],
  disputed: [
    bubble(-13, -40, CREAM, line(SEPIA, 2.4, "M-4-4Q-3-9 2-8T1 0V2M1 7v.5")),
    bubble(15, -22, RED, line(CREAM, 3, "M0-7V2M0 7v.5")),
  ],
  traced: [
    print(-26, 0),
    print(-10, -6),
    print(8, 0),
    rod(WOOD, 4, "M10-24L22-10"),
    cut("#cfe8fa", disc(0, -35, 14)),
    print(-2, -35),
  ],
  narrowed: [
    rod(WOOD, 3, "M-10 0L-4-14M10 0L4-14"),
    cut(CREAM, disc(0, -29, 20)),
    line(RED, 4, disc(0, -29, 13)),
    flat(RED, disc(0, -29, 5)),
    rod(WOOD, 2, "M0-29L26-46"),
  ],
  dropped: stone(notches, line(RED, 4, "M-18-42L18-8M18-42L-18-8")),
  lesson: [
    at(
      0,
      -30,
      paired(line("#d99a30", 2.4, "M0-20v-8M15-15l6-6M15 15l6 6")),
      cut(CREAM, "M-27 0Q0-26 27 0Q0 26-27 0Z"),
      cut("#3a9490", disc(0, 0, 9)),
      flat(SEPIA, disc(0, 0, 4)),
    ),
  ],
  form: [cut(RED, "M-10-24L-15 0L-6-4L0-20L6-4L15 0L10-24Z"), cut(CREAM, disc(0, -33, 17)), star(0, -33, 1)],
  left: [
    print(-26, 2),
    print(-10, -4),
    print(6, 1),
    rod(WOOD, 3, "M14-4V-44"),
    cut("#d9b98a", "M-4-44H26L34-36L26-28H-4Z"),
  ],
  cut: at(
    0,
    -26,
    paired(
      rod(ROPE, 5, "M-32 10Q-20-4-9 0"),
      line(SEPIA, 1.4, "M-7-2l3-4M-6 0h4M-7 3l3 4"),
      line(RED, 2, "M-5-12l-3-8"),
    ),
  ),
  joined: at(
    0,
    -26,
    rod(ROPE, 5, "M-32 8Q-16-4 0 0T32 8"),
    paired(rod(ROPE, 3.4, "M0 0Q-22-22-6-18ZM0 0L-9 15")),
    cut(ROPE, disc(0, 0, 5)),
  ),
  ending: [
    paired(cut("#3a9490", "M8-42L28-48L22-34L8-30Z")),
    cut(WOOD, box(-10, -52, 20, 52, 4)),
    paired(flat(CREAM, disc(4.5, -41, 3.4)), flat(SEPIA, disc(4.5, -41, 1.5))),
    line(RED, 3, "M-8-26l4 4 4-4 4 4 4-4M-8-11H8"),
  ],
};
