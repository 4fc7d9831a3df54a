import { expect, test } from "vitest";
import { DAY, HOUR } from "../clock";
import { gloomOf, lightAt } from "./daylight";
import { anchored, clockAt, strideOf } from "./time";

const running = anchored({ clock: 10_000, rate: 60, until: 40_000 }, 0);

test("the clock runs at its rate and stops where it must", () => {
  expect([clockAt(running, 100), clockAt(running, 9000)]).toEqual([16_000, 40_000]);
});

test("late news does not turn the clock back, but scrubbing does", () => {
  expect(clockAt(anchored({ clock: 14_000, rate: 60, until: 40_000 }, 100, running), 100)).toBe(16_000);
  const paused = anchored({ clock: 16_000, rate: 0, until: 40_000 }, 100, running);
  expect(clockAt(anchored({ clock: 15_000, rate: 0, until: 40_000 }, 200, paused), 200)).toBe(15_000);
});

test("a walker is sent no farther than the clock may run", () => {
  const walk = { onward: "b", goal: "b", departs: 0, arrives: 60_000 };
  expect(strideOf(walk, { clock: 15_000, rate: 10, until: 30_000 })).toEqual({ now: 0.25, reached: 0.5, ms: 1500 });
  expect(strideOf(walk, { clock: 15_000, rate: 0, until: 30_000 }).reached).toBe(0.25);
});

test("the light goes round with every day", () => {
  expect([3, 6, 12, 18.5, 23].map((hour) => Object.values(lightAt(2 * DAY + hour * HOUR)))).toEqual([
    ["night", 0],
    ["dawn", 0.5],
    ["day", 1],
    ["dusk", 0.5],
    ["night", 0],
  ]);
});

test("a room at night is dark only in a blackout, or if it has no lamps", () => {
  const room = { dark: false, outdoors: false };
  expect([gloomOf(room, 0, false), gloomOf(room, 0, true), gloomOf({ ...room, dark: true }, 0, false)]).toEqual([
    0, 1, 1,
  ]);
});
