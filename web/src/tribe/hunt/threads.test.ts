import { expect, test } from "vitest";
import { arrow, bundled } from "./threads";

test("repeated tellings share an arrow, and a reply has its own", () => {
  const arrows = bundled([
    { giver: "a", taker: "b", turn: 3 },
    { giver: "b", taker: "a", turn: 4 },
    { giver: "a", taker: "b", turn: 7 },
  ]);
  expect(arrows.map(({ turns }) => turns)).toEqual([[3, 7], [4]]);
});

test("an arrow and its reply keep to opposite sides", () => {
  const [west, east] = [
    { x: 0, y: 0 },
    { x: 300, y: 0 },
  ];
  expect(arrow(west, east, 10, 0.5).label.y).toBeGreaterThan(10);
  expect(arrow(east, west, 10, 0.5).label.y).toBeLessThan(-10);
});
