// Finds each bubble a place inside the frame, near its speaker, that covers no face and no other bubble.

import { type Box, best, clamp, distance, middleOf, nearestIn, overlaps, type Point, type Size } from "../geometry";

export type Speech = Size & { key: string; mouth: Point };
/** A bubble never covers what is `barred` if it can help it, and covers what is `spared` only to save a long tail. */
export type Room = { frame: Size; barred: Box[]; spared: Box[] };

const EDGE = 6;
const GAP = 5;
const TAIL = 14;
const STEP = 14;

function placeOne({ width, height, mouth }: Speech, { frame, barred, spared }: Room, others: Box[], kept?: Box) {
  const inFrame = (x: number, y: number): Box => ({
    x: clamp(x, EDGE, frame.width - EDGE - width),
    y: clamp(y, EDGE, frame.height - EDGE - height),
    width,
    height,
  });
  const clashes = (box: Box) =>
    barred.filter((it) => overlaps(box, it)).length + others.filter((it) => overlaps(box, it, GAP)).length;
  const stayed = kept && inFrame(kept.x, kept.y);
  if (stayed && !clashes(stayed)) return { box: stayed, fits: true };

  const ideal = inFrame(mouth.x - width / 2, mouth.y - TAIL - height);
  const candidates = [ideal];
  for (let y = ideal.y % STEP; y < frame.height - height + STEP; y += STEP) {
    for (let x = 0; x < frame.width - width + STEP; x += STEP) candidates.push(inFrame(x, y));
  }
  const cost = (box: Box) =>
    10_000 * clashes(box) +
    140 * spared.filter((it) => overlaps(box, it)).length +
    Math.abs(distance(nearestIn(box, mouth), mouth) - TAIL) +
    0.45 * Math.abs(middleOf(box).x - mouth.x) +
    2 * Math.max(0, box.y + height + TAIL - mouth.y);
  const box = best(candidates, (candidate) => -cost(candidate)) ?? ideal;
  return { box, fits: !clashes(box) };
}

/** `speeches` come oldest first. A bubble stays where it was if it can. With no room for all, the oldest go. */
export function placeBubbles(speeches: Speech[], room: Room, before = new Map<string, Box>()): Map<string, Box> {
  const boxes = new Map<string, Box>();
  for (const speech of speeches) {
    const { box, fits } = placeOne(speech, room, [...boxes.values()], before.get(speech.key));
    if (!fits && speeches.length > 1) return placeBubbles(before.size ? speeches : speeches.slice(1), room);
    boxes.set(speech.key, box);
  }
  return boxes;
}

/** A sliver from the bubble to its speaker, as an SVG path. */
export function tailOf(box: Box, mouth: Point): string {
  const inner = { x: box.x + 16, y: box.y + 8, width: Math.max(0, box.width - 32), height: box.height - 16 };
  const root = nearestIn(inner, mouth);
  const spread = 8 / (distance(root, mouth) || 1);
  const [across, down] = [(mouth.y - root.y) * spread, (root.x - mouth.x) * spread];
  return `M${root.x + across} ${root.y + down}L${mouth.x} ${mouth.y}L${root.x - across} ${root.y - down}Z`;
}
