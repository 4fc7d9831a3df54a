import { expect, test } from "vitest";
import { type Family, families } from "./families";

const drawn = (all: Family<{ id: string }>[]): string =>
  all.map(({ run, forks }) => run.id + (forks.length ? `(${drawn(forks)})` : "")).join(" ");
const nested = (parents: Record<string, string | null>) =>
  drawn(families(Object.entries(parents).map(([id, parent]) => ({ id, parent }))));

test("a new fork lifts its whole family", () => {
  expect(nested({ c: "b", x: null, b: "a", a: null })).toBe("a(b(c)) x");
});

test("a ring or a missing parent loses no run", () => {
  expect(nested({ a: "b", b: "a", c: "gone" })).toBe("b(a) c");
});
