// The woodcutter's inks and strokes, and the pole on which every totem stands. Its top is at the origin.

import { type Art, box, cut, disc, flat, paired, row } from "../../art/paint";

export const BLACK = "#231b17";
export const PAPER = "#f4ead2";
export const RED = "#c8402a";
export const OCHRE = "#dfa63f";
export const GREEN = "#3f8471";
export const WOOD = "#b9814a";
export const KEY_BLOCK = { edge: BLACK, width: 6 };

/** One stroke of the knife: pointed at both ends, and bowed by `bend`. */
export function gouge(x1: number, y1: number, x2: number, y2: number, width = 3, bend = 0): string {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const aside = (by: number) =>
    `${(x1 + x2) / 2 + (by * (y2 - y1)) / length} ${(y1 + y2) / 2 - (by * (x2 - x1)) / length}`;
  return `M${x1} ${y1}Q${aside(bend + width)} ${x2} ${y2}Q${aside(bend - width)} ${x1} ${y1}Z`;
}

/** Strokes all round (x, y), between two radii. */
export const rays = (x: number, y: number, inner: number, outer: number, count: number, width = 2) =>
  row(count, (index) => {
    const [across, down] = [Math.cos((2 * Math.PI * index) / count), Math.sin((2 * Math.PI * index) / count)];
    return gouge(x + inner * across, y + inner * down, x + outer * across, y + outer * down, width);
  });

/** A row of crescents centred on x, for feathers and scales. */
export const scallops = (x: number, y: number, count: number, step = 13) =>
  row(count, (index) => {
    const left = x + (index - count / 2) * step;
    return gouge(left, y, left + step, y, 3, -9);
  });

export const eye = (x: number, y: number, size: number): Art => [
  flat(BLACK, disc(x, y, size + 2)),
  flat(PAPER, disc(x, y, size)),
  flat(BLACK, disc(x, y, size * 0.55)),
];

const teeth = (y: number) => row(5, (index) => `M${index * 12 - 30} ${y}l6 -11l6 11Z`);

export const POLE: Art = [
  cut(WOOD, "M-29 4H29L32 118H-32Z"),
  cut(RED, box(-30, 16, 60, 13)),
  flat(PAPER, teeth(29)),
  paired(
    flat(BLACK, gouge(-27, 44, -3, 46, 4, 8), gouge(-28, 58, -26, 90, 2), gouge(-22, 64, -21, 78, 1.5)),
    flat(PAPER, gouge(-25, 53, -5, 53, 11)),
    flat(BLACK, disc(-15, 53, 4)),
  ),
  flat(BLACK, "M0 52L7 69H-7Z", box(-15, 74, 30, 12, 5)),
  flat(PAPER, ...[-11, -5, 1, 7].map((x) => box(x, 77, 4, 6))),
  cut(GREEN, box(-31, 94, 62, 12)),
  flat(PAPER, ...[-24, -12, 0, 12, 24].map((x) => `M${x} 95l4 5l-4 5l-4 -5Z`)),
  cut(OCHRE, "M-42 0H42L36 10H-36Z"),
  flat(
    BLACK,
    row(9, (index) => gouge(index * 8 - 30, 0, index * 8 - 34, 11, 1.6)),
    "M-72 127Q-44 110 0 113Q44 110 72 127Z",
  ),
  paired(flat(BLACK, gouge(-46, 121, -50, 96, 4, 4), gouge(-50, 122, -64, 104, 4, -4), gouge(-43, 120, -39, 102, 3))),
];

/** What tops the pole of an ending that has no creature of its own. */
export const FINIAL: Art = [
  cut(WOOD, "M-26 0V-70L0 -104L26 -70V0Z"),
  cut(RED, disc(0, -46, 15)),
  flat(PAPER, rays(0, -46, 3, 14, 8, 2.5)),
  flat(BLACK, scallops(0, -20, 4, 12), scallops(0, -11, 3, 12), gouge(0, -96, 0, -68)),
];
