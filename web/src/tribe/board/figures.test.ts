import { expect, test } from "vitest";
import { percent, silences } from "./figures";

test("confidence never reads as certain, nor as reaching a bar that it missed", () => {
  expect([1, 0.999, 0.749, 0.75, 0.57].map(percent)).toEqual(["99%", "99%", "74%", "75%", "57%"]);
});

test("a silence lasts until the foragers are joined again, or until now", () => {
  const postcards = [
    { kind: "cut", turn: 3 },
    { kind: "hurt", turn: 4 },
    { kind: "joined", turn: 6 },
    { kind: "cut", turn: 9 },
  ] as const;
  expect(silences([...postcards], 12)).toEqual([
    { from: 3, to: 6 },
    { from: 9, to: 12 },
  ]);
});
