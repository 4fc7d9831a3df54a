// The geometry of the lineage graph: a ring of seats, and the bowed arrows between them.

import type { Schema } from "../../api/client";

export type Line = "handed" | "claimed" | "tested";
export const LINES: Line[] = ["handed", "claimed", "tested"];

export type Point = { x: number; y: number };
export const SIZE = 600;
export const RING = 215;
/** Arrows stop this far from the middle of a seat. */
const CLEAR = 58;
/** The size of a label on a phone, where it is largest against the graph. */
const LABEL = { x: 74, y: 28 };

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
export function arrow(from: Point, to: Point, lane: number) {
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
    /** Where its label may go, best first. */
    spots: [0.5, 0.35, 0.65, 0.2, 0.75].map((share) =>
      spot(inset + (length - 2 * inset) * share, lane * (1 + 1.2 * share * (1 - share))),
    ),
  };
}

/** Gives each the first of its spots that is clear of the labels before it, or else the clearest. */
export function labelled<Arrow extends { spots: Point[] }>(arrows: Arrow[]) {
  const taken: Point[] = [];
  const room = ({ x, y }: Point) =>
    Math.min(1, ...taken.map((other) => Math.max(Math.abs(other.x - x) / LABEL.x, Math.abs(other.y - y) / LABEL.y)));
  return arrows.map((each) => {
    const label = each.spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
    taken.push(label);
    return { ...each, label };
  });
}
