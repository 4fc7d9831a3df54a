import { expect, test } from "vitest";
import type { Schema } from "../api/client";
import { direct, HOLD } from "./director";

/** Each figure is "id place", with a third word if it is speaking. */
const sceneOf = (...figures: string[]) => ({
  eyes: null,
  clock: 1000,
  figures: figures.map((figure) => {
    const [id, place, text] = figure.split(" ");
    return { id, place, alive: true, pose: "idle", bubble: text ? { text } : null } as Schema["Figure"];
  }),
});
const quiet = sceneOf("a hall", "b hall", "c yard");
const talk = sceneOf("a hall", "b hall", "c yard hello");

test("eyes outrank the selected figure, which outranks talk, which outranks numbers", () => {
  expect(direct(undefined, quiet, null, 0).place).toBe("hall");
  expect(direct(undefined, talk, null, 0).place).toBe("yard");
  expect(direct(undefined, talk, "a", 0).place).toBe("hall");
  expect(direct(undefined, { ...talk, eyes: "c" }, "a", 0).place).toBe("yard");
});

test("a shot is held for a while before a cut, unless time is turned back", () => {
  const shot = direct(undefined, quiet, null, 0);
  expect(direct(shot, talk, null, HOLD - 1)).toMatchObject({ place: "hall", isHeld: true });
  expect(direct(shot, talk, null, HOLD).place).toBe("yard");
  expect(direct(shot, { ...talk, clock: 0 }, null, 1).place).toBe("yard");
});

test("there is no cut to a place that is only as lively", () => {
  const shot = direct(undefined, quiet, null, 0);
  expect(direct(shot, sceneOf("c yard", "a hall"), null, 10 * HOLD).place).toBe("hall");
});
