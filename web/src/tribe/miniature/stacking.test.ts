import { expect, test } from "vitest";
import { stacked } from "./stacking";

const tag = (x: number, y: number) => ({ x, y, width: 50, height: 20 });

test("tags that would overlap rise, and one that is clear stays", () => {
  const tags = stacked([tag(0, 98), tag(10, 100), tag(5, 95), tag(200, 90)]);
  expect(Object.fromEntries(tags.map(({ x, y }) => [x, y]))).toEqual({ 10: 100, 0: 80, 5: 60, 200: 90 });
});
