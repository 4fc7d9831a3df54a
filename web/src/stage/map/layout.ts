// Gives every place a spot on the map: its own position where it has one, and else wherever the paths pull it.

import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { Schema } from "../../api/client";
import { luck } from "../../art/luck";
import { times } from "../../art/paint";
import { around, type Box, best, distance, type Point } from "../geometry";

type Site = Schema["Site"];
export type Spot = Site & Point;
export type Chart = { spots: Map<string, Spot>; paths: [Spot, Spot][]; bounds: Box };

/** Neighbouring places stand about this many units apart, or more. */
export const PITCH = 100;
const STRIDE = 1.5 * PITCH;
const TICKS = 160;

export function chartOf(sites: Site[]): Chart {
  const given = givenPoints(sites);
  const points = given.size === sites.length ? given : settled(sites, given);
  const spots = new Map(sites.map((site) => [site.id, { ...site, x: 0, y: 0, ...points.get(site.id) }]));
  const paths = [...spots.values()].flatMap((spot) =>
    spot.adjacent.flatMap((id): Chart["paths"] => {
      const other = spots.get(id);
      return other && spot.id < id ? [[spot, other]] : [];
    }),
  );
  return { spots, paths, bounds: around(spots.size ? [...spots.values()] : [{ x: 0, y: 0 }]) };
}

/** Authors choose their own units. Of two places given the same position, the second has none. */
function givenPoints(sites: Site[]): Map<string, Point> {
  const distinct = new Map<string, Point & { id: string }>();
  for (const { id, position } of sites) {
    const [x = 0, y = 0] = position ?? [];
    if (position && !distinct.has(`${x} ${y}`)) distinct.set(`${x} ${y}`, { id, x, y });
  }
  const points = [...distinct.values()];
  const gaps = points.map((point) => Math.min(...points.map((other) => distance(point, other) || Infinity)));
  const scale = PITCH / (gaps.sort((a, b) => a - b)[Math.floor(gaps.length / 5)] ?? 1);
  return new Map(points.map(({ id, x, y }) => [id, { x: x * scale, y: y * scale }]));
}

function settled(sites: Site[], given: Map<string, Point>): Map<string, Point> {
  const guesses = firstGuesses(sites, given);
  const nodes = sites.map(({ id }) => {
    const { x = 0, y = 0 } = guesses.get(id) ?? {};
    return given.has(id) ? { id, x, y, fx: x, fy: y } : { id, x: x + 9 * luck(id, "x"), y: y + 9 * luck(id, "y") };
  });
  type Node = (typeof nodes)[number];
  const links = sites.flatMap(({ id, adjacent }) =>
    adjacent.filter((other) => id < other && guesses.has(other)).map((target) => ({ source: id, target })),
  );
  const { x, y, width, height } = around(given.size ? [...given.values()] : nodes);
  const pull = Math.min(0.05, 1 / sites.length);
  forceSimulation<Node>(nodes)
    .stop()
    .alphaDecay(1 - 0.001 ** (1 / TICKS))
    .force(
      "paths",
      forceLink<Node, (typeof links)[number]>(links)
        .id(({ id }) => id)
        .distance(STRIDE),
    )
    .force(
      "spread",
      forceManyBody()
        .strength(-220)
        .distanceMax(3 * STRIDE),
    )
    .force("room", forceCollide(0.72 * PITCH).iterations(2))
    .force("across", forceX(x + width / 2).strength(pull))
    .force("down", forceY(y + height / 2).strength(pull))
    .tick(TICKS);
  const turn = given.size ? 0 : snuggestTurn(nodes);
  return new Map(nodes.map((node) => [node.id, turned(node, turn)]));
}

/** Forces alone leave a large world in folds, so each group of joined places starts out spread by its distances. */
function firstGuesses(sites: Site[], given: Map<string, Point>): Map<string, Point> {
  const adjacent = new Map(sites.map((site) => [site.id, site.adjacent]));
  function stepsFrom(start: string) {
    const steps = new Map([[start, 0]]);
    for (const [id, count] of steps) {
      for (const next of adjacent.get(id) ?? []) if (adjacent.has(next) && !steps.has(next)) steps.set(next, count + 1);
    }
    return { ids: [...steps.keys()], to: (id: string) => steps.get(id) ?? 0 };
  }

  const guesses = new Map(given);
  for (const [id, point] of guesses) {
    for (const next of adjacent.get(id) ?? []) if (!guesses.has(next)) guesses.set(next, point);
  }
  for (const { id } of sites) {
    if (guesses.has(id)) continue;
    const { ids, to } = stepsFrom(id);
    const farthest = (score: (id: string) => number) => stepsFrom(best(ids, score) ?? id).to;
    const west = farthest(to);
    const east = farthest(west);
    const midway = (id: string) => Math.min(west(id), east(id)) * ids.length;
    const between = farthest(midway);
    const north = farthest((id) => midway(id) + between(id));
    const south = farthest((id) => midway(id) + north(id));
    const outward = guesses.size && 0.7 * STRIDE * (Math.sqrt(guesses.size) + Math.sqrt(ids.length) - 1);
    const centre = turned({ x: outward, y: 0 }, 2.4 * guesses.size);
    for (const each of ids) {
      const [across, down] = [west(each) - east(each), north(each) - south(each)];
      guesses.set(each, { x: centre.x + 0.36 * STRIDE * across, y: centre.y + 0.36 * STRIDE * down });
    }
  }
  return guesses;
}

const turned = ({ x, y }: Point, by: number): Point => ({
  x: x * Math.cos(by) - y * Math.sin(by),
  y: x * Math.sin(by) + y * Math.cos(by),
});

function snuggestTurn(points: Point[]): number {
  const turns = times(60, (step) => (step * Math.PI) / 60);
  const snuggest = best(turns, (turn) => {
    const { width, height } = around(points.map((point) => turned(point, turn)));
    return -(width + 1.3 * height);
  });
  return snuggest ?? 0;
}
