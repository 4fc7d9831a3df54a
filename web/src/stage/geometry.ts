// Points and boxes. Across, then down.

import type { Facing } from "../art/look";

export type Point = { x: number; y: number };
export type Size = { width: number; height: number };
export type Box = Point & Size;

export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));
export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const along = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});
export const middleOf = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
export const nearestIn = (box: Box, { x, y }: Point): Point => ({
  x: clamp(x, box.x, box.x + box.width),
  y: clamp(y, box.y, box.y + box.height),
});

export const overlaps = (a: Box, b: Box, gap = 0) =>
  a.x < b.x + b.width + gap && b.x < a.x + a.width + gap && a.y < b.y + b.height + gap && b.y < a.y + a.height + gap;

export function around(points: Point[], margin = 0): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export function distanceToLine(point: Point, a: Point, b: Point): number {
  const share = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / (distance(a, b) ** 2 || 1);
  return distance(point, along(a, b, clamp(share, 0, 1)));
}

export function facingOf(from: Point, to: Point): Facing {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) >= Math.abs(down)) return across < 0 ? "west" : "east";
  return down < 0 ? "north" : "south";
}

export const lineThrough = (...points: Point[]) =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/** An SVG path that bows to one side, so that it is not taken for a road. */
export function arc(a: Point, b: Point): string {
  const { x, y } = along(a, b, 0.5);
  return `M${a.x} ${a.y}Q${x + (b.y - a.y) * 0.16} ${y - (b.x - a.x) * 0.16} ${b.x} ${b.y}`;
}

/** The first of those with the highest score. */
export function best<T>(items: Iterable<T>, score: (item: T) => number): T | undefined {
  let [found, highest]: [T | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const value = score(item);
    if (value > highest) [found, highest] = [item, value];
  }
  return found;
}
