import { expect, test } from "vitest";
import { percent } from "./wording";

test("confidence never reads as certain, nor as reaching a bar that it missed", () => {
  expect([1, 0.999, 0.749, 0.75, 0.57].map(percent)).toEqual(["99%", "99%", "74%", "75%", "57%"]);
});
