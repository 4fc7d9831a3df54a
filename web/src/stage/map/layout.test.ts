import { expect, test } from "vitest";
import type { Schema } from "../../api/client";
import { times } from "../../art/paint";
import { distance, overlaps } from "../geometry";
import { chartOf, PITCH } from "./layout";
import { namesOf } from "./names";

const site = (id: string, adjacent: string[] = [], position: number[] | null = null): Schema["Site"] => ({
  ...{ id, adjacent, position },
  ...{ name: `the long room ${id}`, scenery: null, outdoors: false, dark: false },
});
const pairs = <T>(items: T[]) =>
  items.flatMap((one, index) => items.slice(index + 1).map((other) => [one, other] as const));
const closest = (sites: Schema["Site"][]) =>
  Math.min(...pairs([...chartOf(sites).spots.values()]).map((ends) => distance(...ends)));
const grid = (side: number) =>
  times(side, (x) =>
    times(side, (y) => site(`${x},${y}`, [`${x - 1},${y}`, `${x + 1},${y}`, `${x},${y - 1}`, `${x},${y + 1}`])),
  ).flat();

test("a grid of 400 places lies flat, with every path short", () => {
  const { paths, bounds } = chartOf(grid(20));
  expect(Math.max(...paths.map((ends) => distance(...ends)))).toBeLessThan(2.6 * PITCH);
  expect(Math.min(bounds.width, bounds.height)).toBeGreaterThan(19 * PITCH);
}, 30_000);

test("places stand apart, whether joined or not, and placed or not", () => {
  expect(closest(times(12, (index) => site(`${index}`)))).toBeGreaterThan(0.9 * PITCH);
  expect(closest([site("a", ["b"], [3, 3]), site("b", ["a"], [3, 3])])).toBeGreaterThan(0.9 * PITCH);
  expect(closest([site("a", ["c"], [0, 0]), site("b", [], [1, 0]), site("c", ["a"]), site("d")])).toBeGreaterThan(
    0.9 * PITCH,
  );
});

test("given positions keep their shape among places that have none", () => {
  const { spots } = chartOf([site("a", ["c"], [0, 0]), site("b", [], [0, 7]), site("c", ["a"])]);
  expect(spots.get("a")).toMatchObject({ x: 0, y: 0 });
  expect(spots.get("b")).toMatchObject({ x: 0, y: expect.closeTo(PITCH) });
});

test("a world is laid out the same way every time", () => {
  expect(chartOf(grid(3))).toEqual(chartOf(grid(3)));
});

test("on a small map no names collide, and an occupied place keeps its own", () => {
  const names = namesOf([...chartOf(grid(5)).spots.values()], 0.2, new Map([["4,3", 1]]), []);
  expect(names.has("4,3")).toBe(true);
  expect(pairs([...names.values()]).some(([one, other]) => overlaps(one.box, other.box))).toBe(false);
});
