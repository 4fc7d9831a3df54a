import { expect, test } from "vitest";
import { silences } from "./figures";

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
