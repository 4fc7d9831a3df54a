// Breaks the names of places into lines, and chooses those that there is room for.

import { type Box, clamp, overlaps } from "../geometry";
import type { Spot } from "./layout";

export type Name = { lines: string[]; box: Box };

const WIDE = /[\u2e80-\uffef]/;
/** How far below the middle of its place a name begins, in the chart's units. */
export const NAME_DROP = 29;
export const typeSizeAt = (scale: number) => clamp(Math.round(15.5 * scale), 10, 14);

const emsOf = (text: string) => [...text].reduce((sum, letter) => sum + (WIDE.test(letter) ? 1 : 0.52), 0);

function linesOf(name: string, ems: number): string[] {
  const lines = [""];
  for (const word of name.match(/[\u2e80-\uffef]|[^\s\u2e80-\uffef]+\s*/g) ?? []) {
    const line = lines.pop() ?? "";
    // A short word is not left on a line of its own.
    lines.push(...(emsOf(line) > 2.2 && emsOf((line + word).trim()) > ems ? [line, word] : [line + word]));
  }
  return lines.map((line) => line.trim());
}

/** Boxes are in pixels. Busier places are named first, and the empty ones also keep clear of `figures`. */
export function namesOf(spots: Spot[], scale: number, counts: Map<string, number>, figures: Box[]): Map<string, Name> {
  const size = typeSizeAt(scale);
  const rank = ({ id, adjacent }: Spot) => (counts.has(id) ? 1000 : 0) + adjacent.length;
  const names = new Map<string, Name>();
  const taken: Box[] = [];
  for (const spot of spots.toSorted((one, other) => rank(other) - rank(one))) {
    const lines = linesOf(spot.name, Math.max(7, (104 * scale) / size));
    const [width, height] = [size * Math.max(...lines.map(emsOf)), size * 1.1 * lines.length];
    const box = { x: spot.x * scale - width / 2, y: (spot.y + NAME_DROP) * scale, width, height };
    const isCovered = !counts.has(spot.id) && figures.some((figure) => overlaps(figure, box, -5));
    if (isCovered || taken.some((other) => overlaps(other, box, scale < 0.3 ? 12 : 2))) continue;
    taken.push(box);
    names.set(spot.id, { lines, box });
  }
  return names;
}
