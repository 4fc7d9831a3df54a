import { expect, test } from "vitest";
import { arrow, bundled, labelled } from "./threads";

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
  expect(arrow(west, east, 10).spots[0]?.y).toBeGreaterThan(10);
  expect(arrow(east, west, 10).spots[0]?.y).toBeLessThan(-10);
});

test("where two arrows cross, their labels move apart", () => {
  const [one, other] = labelled([
    arrow({ x: 0, y: 200 }, { x: 400, y: 200 }, 0),
    arrow({ x: 200, y: 0 }, { x: 200, y: 400 }, 0),
  ]);
  expect(one?.label).toEqual({ x: 200, y: 200 });
  expect(other?.label.y).toBeLessThan(170);
});
