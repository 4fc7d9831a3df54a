// Places the nodes of the whole run once, so that moving through time only shows and hides them.

import dagre from "@dagrejs/dagre";
import type { Schema } from "../api/client";

export const HEIGHT = 44;
const TALLEST_FAN = 12;

export type Spot = { x: number; y: number };
export type Layout = { spots: Map<string, Spot>; gap: number; width: number; height: number };
export type Kin = Pick<Schema["LineageNode"], "id" | "parent" | "reached">;

/** In ems, near enough: a Chinese character is about twice as wide as a letter. */
export const lengthOf = (text: string) => [...text].reduce((sum, letter) => sum + (letter > "\u2fff" ? 1 : 0.6), 0);

/** How wide a node must be for these names. */
export const widthFor = (names: string[]) =>
  Math.round(Math.min(164, Math.max(128, ...names.map((name) => 46 + 13.5 * lengthOf(name)))));

/** Left to right, by where each first had the claim from. Spots are centres. */
export function layOut(nodes: Kin[], wide: number): Layout {
  const graph = new dagre.graphlib.Graph();
  const depths = new Map<string | null, number>();
  // Ids are the scenario's own text, and dagre keys plain objects by them.
  const keys = new Map<string | null, string>(nodes.map(({ id }, index) => [id, `n${index}`]));
  const key = (id: string) => keys.get(id) as string;
  for (const { id, parent } of nodes) {
    graph.setNode(key(id), { width: wide, height: HEIGHT });
    depths.set(id, (depths.get(parent) ?? 0) + 1);
  }
  const tellers = new Set(nodes.map((node) => node.parent));
  for (const node of nodes) {
    if (node.reached) graph.setEdge(key(node.id), key(node.reached), {});
    if (!node.parent) continue;
    // A large audience is staggered over several columns, with its lines running between the rows.
    const fan = nodes.filter((other) => other.parent === node.parent && !tellers.has(other.id));
    const column = Math.max(0, fan.indexOf(node)) % Math.max(1, Math.ceil(fan.length / TALLEST_FAN));
    graph.setEdge(key(node.parent), key(node.id), { minlen: 1 + column });
  }
  const gap = Math.max(...depths.values()) > 3 || nodes.length > 2 * TALLEST_FAN ? 48 : 96;
  graph.setGraph({ rankdir: "LR", nodesep: nodes.length > 30 ? 12 : 22, edgesep: 2, ranksep: gap });
  // Keeping the order of appearance stops a live run from reshuffling those who are already drawn.
  dagre.layout(graph, { disableOptimalOrderHeuristic: true });
  const { width = 0, height = 0 } = graph.graph();
  return { spots: new Map(nodes.map(({ id }) => [id, graph.node(key(id)) as Spot])), gap, width, height };
}

export type Course = { path: string; end: Spot; heading: 1 | -1; note: Spot };

/** `lane` shifts a line up or down, so that lines of different kinds between one pair never lie on each other. */
export function courseOf(from: Spot, to: Spot, wide: number, lane: number, bendWithin = Infinity): Course {
  const half = wide / 2;
  if (from === to) {
    const [x, y] = [from.x + half, from.y - HEIGHT / 2];
    const end = { x: x - 26, y: y - 4 };
    return {
      path: `M${x} ${y + 10}c26 0 22 -26 -2 -24S${end.x + 8} ${end.y} ${end.x} ${end.y}`,
      end,
      heading: -1,
      note: { x: x - 2, y: y - 14 },
    };
  }
  const [y1, y2] = [from.y + lane, to.y + lane];
  if (Math.abs(from.x - to.x) < half) {
    const x = from.x + half;
    const bulge = 24 + Math.min(60, Math.abs(y2 - y1) / 5);
    const path = `M${x} ${y1}C${x + bulge} ${y1} ${x + bulge} ${y2 + 6} ${x + 8} ${y2 + 6}`;
    return { path, end: { x: x + 8, y: y2 + 6 }, heading: -1, note: { x: x + bulge * 0.76, y: (y1 + y2) / 2 } };
  }
  const heading = to.x > from.x ? 1 : -1;
  const shift = heading > 0 ? 0 : 6;
  const [x1, x2] = [from.x + heading * half, to.x - heading * (half + 8)];
  const turned = x1 + heading * Math.min(bendWithin, Math.abs(x2 - x1));
  const middle = (x1 + turned) / 2;
  const path = `M${x1} ${y1 + shift}C${middle} ${y1 + shift} ${middle} ${y2 + shift} ${turned} ${y2 + shift}H${x2}`;
  const note = { x: x1 + (turned - x1) * 0.66, y: y1 + (y2 - y1) * 0.8 + shift };
  return { path, end: { x: x2, y: y2 + shift }, heading, note };
}
