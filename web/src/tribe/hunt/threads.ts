// The geometry of the lineage graph: a ring of seats, and the bowed arrows between them.

import type { Schema } from "../../api/client";

export type Line = "handed" | "claimed" | "tested";
export const LINES: Line[] = ["handed", "claimed", "tested"];

export type Point = { x: number; y: number };
export const SIZE = 600;
export const RING = 200;
/** Arrows stop this far from the middle of a seat. */
export const CLEAR = 50;

/** The `index`th of `count` places round the middle, clockwise from the top. */
export function seat(index: number, count: number, radius = RING): Point {
  const angle = (2 * Math.PI * index) / count;
  return { x: SIZE / 2 + radius * Math.sin(angle), y: SIZE / 2 - radius * Math.cos(angle) };
}

/** Passings between the same two, in the same direction, share one arrow. */
export function bundled(passings: Schema["Passing"][]) {
  const arrows = new Map<string, { key: string; giver: string | null; taker: string; turns: number[] }>();
  for (const { giver, taker, turn } of passings) {
    const key = JSON.stringify([giver, taker]);
    arrows.set(key, { key, giver, taker, turns: [...(arrows.get(key)?.turns ?? []), turn] });
  }
  return [...arrows.values()];
}

/** It keeps `lane` to its own right, so that neither a reply nor a line of another kind lies on it. */
export function arrow(from: Point, to: Point, lane: number, labelAt: number) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [across, down] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const spot = (along: number, aside: number) => ({
    x: from.x + across * along - down * aside,
    y: from.y + down * along + across * aside,
  });
  const inset = Math.sqrt(CLEAR ** 2 - lane ** 2);
  const [start, bow, end] = [spot(inset, lane), spot(length / 2, lane * 1.6), spot(length - inset, lane)];
  return {
    d: `M${start.x} ${start.y}Q${bow.x} ${bow.y} ${end.x} ${end.y}`,
    label: spot(inset + (length - 2 * inset) * labelAt, lane * (1 + 1.2 * labelAt * (1 - labelAt))),
  };
}
