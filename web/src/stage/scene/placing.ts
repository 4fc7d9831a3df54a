// Finds each bubble a place inside the frame, near its speaker, that covers no face and no other bubble.

import { times } from "../../art/paint";
import {
  along,
  type Box,
  best,
  clamp,
  distance,
  middleOf,
  nearestIn,
  overlaps,
  type Point,
  type Size,
} from "../geometry";

export type Speech = Size & { key: string; mouth: Point };
/** A bubble never covers what is `barred` if it can help it, and covers what is `spared` only to save a long tail. */
export type Room = { frame: Size; barred: Box[]; spared: Box[] };

const EDGE = 6;
const GAP = 5;
const TAIL = 14;
const STEP = 16;

type Placed = { box: Box; tail: Box[] };

/** The way from a bubble to its speaker, as a row of specks. */
const specksOf = (box: Box, mouth: Point): Box[] =>
  times(8, (step) => ({ ...along(nearestIn(box, mouth), mouth, step / 8), width: 0, height: 0 }));

const count = (boxes: Box[], covers: Box[], gap = 0) =>
  boxes.filter((box) => covers.some((cover) => overlaps(box, cover, gap))).length;

function placeOne({ width, height, mouth }: Speech, { frame, barred, spared }: Room, others: Placed[], kept?: Box) {
  const [bubbles, tails] = [others.map(({ box }) => box), others.flatMap(({ tail }) => tail)];
  function tryAt(x: number, y: number) {
    const [right, bottom] = [frame.width - EDGE - width, frame.height - EDGE - height];
    const box = { x: clamp(x, EDGE, right), y: clamp(y, EDGE, bottom), width, height };
    const tail = specksOf(box, mouth);
    const clashes = count(barred, [box, ...tail]) + count(bubbles, [box], GAP);
    const cost =
      10_000 * clashes +
      300 * count(spared, [box]) +
      120 * (count(bubbles, tail) + count([box], tails)) +
      Math.abs(distance(nearestIn(box, mouth), mouth) - TAIL) +
      0.45 * Math.abs(middleOf(box).x - mouth.x) +
      2 * Math.max(0, box.y + height + TAIL - mouth.y);
    return { box, tail, cost, fits: !clashes };
  }

  const stayed = kept && tryAt(kept.x, kept.y);
  if (stayed?.fits) return stayed;
  const ideal = tryAt(mouth.x - width / 2, mouth.y - TAIL - height);
  if (ideal.cost < 1) return ideal;
  const tries = [ideal];
  for (let y = ideal.box.y % STEP; y < mouth.y + STEP; y += STEP) {
    for (let x = 0; x < frame.width - width + STEP; x += STEP) tries.push(tryAt(x, y));
  }
  return best(tries, ({ cost }) => -cost) ?? ideal;
}

/** `speeches` come oldest first. A bubble stays where it was if it can. With no room for all, the oldest go. */
export function placeBubbles(speeches: Speech[], room: Room, before = new Map<string, Box>()): Map<string, Box> {
  const placed = new Map<string, Placed>();
  for (const speech of speeches) {
    const found = placeOne(speech, room, [...placed.values()], before.get(speech.key));
    if (!found.fits && speeches.length > 1) return placeBubbles(before.size ? speeches : speeches.slice(1), room);
    placed.set(speech.key, found);
  }
  return new Map([...placed].map(([key, { box }]) => [key, box]));
}

/** A sliver from the bubble to its speaker, as an SVG path. */
export function tailOf(box: Box, mouth: Point): string {
  const inner = { x: box.x + 16, y: box.y + 8, width: Math.max(0, box.width - 32), height: box.height - 16 };
  const root = nearestIn(inner, mouth);
  const spread = 8 / (distance(root, mouth) || 1);
  const [across, down] = [(mouth.y - root.y) * spread, (root.x - mouth.x) * spread];
  return `M${root.x + across} ${root.y + down}L${mouth.x} ${mouth.y}L${root.x - across} ${root.y - down}Z`;
}
