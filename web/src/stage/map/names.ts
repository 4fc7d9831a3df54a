// Breaks the names of places into lines, and chooses those that there is room for.

import { times } from "../../art/paint";
import { type Box, best, clamp, overlaps } from "../geometry";
import { PITCH, type Spot } from "./layout";

export type Name = { lines: string[]; box: Box; isAbove: boolean };

const WIDE = /[\u2e80-\uffef]/;
const [NARROW, BROAD] = [/[ijltfr '.]/, /[A-Zmw]/];
/** How far from the middle of its place a name begins, in the chart's units. */
export const [NAME_DROP, NAME_RISE] = [29, 40];
export const typeSizeAt = (scale: number) => clamp(Math.round(15.5 * scale), 10, 14);

/** A name as a sign would have it, without the article that a sentence needs. */
export const signFor = (name: string) => name.replace(/^the /i, "");

const emOf = (letter: string) =>
  WIDE.test(letter) ? 1 : NARROW.test(letter) ? 0.35 : BROAD.test(letter) ? 0.78 : 0.58;
const emsOf = (text: string) => [...text].reduce((sum, letter) => sum + emOf(letter), 0);

/** One line, or two. */
function linesOf(name: string, ems: number): string[] {
  const words = name.match(/[\u2e80-\uffef]|[^\s\u2e80-\uffef]+\s*/g) ?? [];
  if (emsOf(name) <= ems || words.length < 2) return [name];
  const breaks = times(words.length - 1, (last) =>
    [words.slice(0, last + 1), words.slice(last + 1)].map((line) => line.join("").trim()),
  );
  const widest = (lines: string[]) => Math.max(...lines.map(emsOf));
  return breaks.findLast((lines) => widest(lines) <= ems) ?? best(breaks, (lines) => -widest(lines)) ?? [name];
}

/** Boxes are in pixels. Busier places are named first, and the empty ones also keep clear of `figures`. */
export function namesOf(spots: Spot[], scale: number, counts: Map<string, number>, figures: Box[]): Map<string, Name> {
  const size = typeSizeAt(scale);
  const rank = ({ id, adjacent }: Spot) => (counts.has(id) ? 1000 : 0) + adjacent.length;
  const names = new Map<string, Name>();
  const taken: Box[] = [];
  for (const spot of spots.toSorted((one, other) => rank(other) - rank(one))) {
    const lines = linesOf(signFor(spot.name), Math.max(6, (110 * scale) / size));
    const [width, height] = [size * Math.max(...lines.map(emsOf)), size * 1.1 * lines.length];
    // On a small map, a long name would hide the places beside it.
    if (scale < 0.5 && width > 1.8 * PITCH * scale && !counts.has(spot.id)) continue;
    const below = { x: spot.x * scale - width / 2, y: (spot.y + NAME_DROP) * scale, width, height };
    const above = { ...below, y: (spot.y - NAME_RISE) * scale - height };
    const isFree = (box: Box) =>
      !taken.some((other) => overlaps(other, box, scale < 0.3 ? 34 : 2)) &&
      (counts.has(spot.id) || !figures.some((figure) => overlaps(figure, box, -5)));
    // Above, it must not be taken for the name of the place behind.
    const isOpenAbove = () =>
      scale > 0.3 && !spots.some(({ x, y }) => Math.abs(x - spot.x) < PITCH && y < spot.y && y > spot.y - 1.6 * PITCH);
    const box = isFree(below) ? below : isOpenAbove() && isFree(above) ? above : null;
    if (!box) continue;
    taken.push(box);
    names.set(spot.id, { lines, box, isAbove: box === above });
  }
  return names;
}
