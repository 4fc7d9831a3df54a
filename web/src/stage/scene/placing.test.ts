import { expect, test } from "vitest";
import { overlaps } from "../geometry";
import { floorOf, seated } from "./floor";
import { placeBubbles } from "./placing";

function nineSpeakers(width: number, height: number) {
  const frame = { width, height };
  const { stands } = floorOf(frame, 9, false);
  const barred = stands.map(({ x, y, height }) => ({
    x: x - 0.3 * height,
    y: y - height,
    width: 0.6 * height,
    height: 0.6 * height,
  }));
  const speeches = stands.map(({ x, y, height }, key) => ({
    key: `${key}`,
    mouth: { x, y: y - height - 4 },
    width: 150,
    height: 50,
  }));
  return { speeches, room: { frame, barred, spared: [] } };
}

test.each([
  [1100, 900, 9],
  [390, 380, 2],
])("at %i by %i bubbles stay in the frame, and off faces and each other", (width, height, fewest) => {
  const { speeches, room } = nineSpeakers(width, height);
  const placed = placeBubbles(speeches, room);
  const boxes = [...placed.values()];
  expect(boxes.length).toBeGreaterThanOrEqual(fewest);
  expect(placed.has("8")).toBe(true);
  for (const box of boxes) {
    expect(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)).toBeGreaterThan(0);
    expect([...room.barred, ...boxes].filter((other) => other !== box && overlaps(box, other))).toEqual([]);
  }
});

test("a bubble stays put when an older one ends", () => {
  const { speeches, room } = nineSpeakers(1100, 900);
  const rivals = speeches.slice(0, 2).map((speech) => ({ ...speech, mouth: { x: 500, y: 300 } }));
  const before = placeBubbles(rivals, room);
  expect(placeBubbles(rivals.slice(1), room, before).get("1")).toEqual(before.get("1"));
});

test("nobody moves when others come and go, but a speaker always has a spot", () => {
  const before = seated(new Map(), ["b", "c"], 2, new Set());
  expect(Object.fromEntries(seated(before, ["a", "c"], 2, new Set()))).toEqual({ a: 0, c: 1 });
  expect(Object.fromEntries(seated(before, ["a", "b", "c"], 2, new Set(["a"])))).toEqual({ a: 1, b: 0 });
});
