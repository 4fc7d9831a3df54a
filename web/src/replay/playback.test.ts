import { expect, test } from "vitest";
import type { Schema } from "../api/client";
import { playOn } from "./playback";
import { frameOf, type Track } from "./recording";

const instants = [0, 60_000, 90_000, 9_000_000].map((time, index) => ({ seq: index + 1, time, clock: time }));
const speaker = { bubble: { until: 90_000 } } as Schema["Figure"];
const reel = { instants, figuresAt: (frame: number) => (frame === 1 ? [speaker] : []) };

test("a high speed slows for a line and does not skip it", () => {
  expect(playOn(reel, 0, 160, 1000)).toBe(61_000);
});

test("a lull passes in a moment, and playing stops at the last frame", () => {
  expect(playOn(reel, 90_000, 2000, 1)).toBe(9_000_000);
});

test("a field keeps its value until it next changes", () => {
  const track: Track = {
    eyes: null,
    scene: { figures: [[1, ["ann"]]] },
    figures: {
      ann: {
        place: [
          [1, "hall"],
          [3, "yard"],
        ],
      },
    },
    entries: [],
    passages: [],
  };
  const places = [0, 1, 2, 3].map((frame) => frameOf(track, instants, frame)?.scene.figures[0]?.place);
  expect(places).toEqual([undefined, "hall", "hall", "yard"]);
});
