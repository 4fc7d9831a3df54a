// Runs a recording's time on, frame by frame.

import type { Schema } from "../api/client";
import { rateOf } from "../run/pace";
import { countWhile, type Instant } from "./recording";

type Reel = { instants: Instant[]; figuresAt: (frame: number) => Schema["Figure"][] };

/** Where a log time falls: its frame, the story's clock, and the clock at which the next frame is due. */
export function placeOf(instants: Instant[], time: number) {
  const frame = Math.max(0, countWhile(instants, (instant) => instant.time <= time) - 1);
  const now = instants[frame] as Instant;
  const next = instants[frame + 1] ?? now;
  return { frame, now, next, clock: now.clock + time - now.time, until: now.clock + next.time - now.time };
}

export function rateAt({ instants, figuresAt }: Reel, time: number, speed: number) {
  const { frame, now, next, clock } = placeOf(instants, time);
  return rateOf({ figures: figuresAt(frame), clock, gap: next.time - now.time }, speed);
}

/** The log time after some real milliseconds. It goes frame by frame, so that a high speed skips no line. */
export function playOn(reel: Reel, from: number, elapsed: number, speed: number) {
  let [time, left] = [from, elapsed];
  for (;;) {
    const { now, next } = placeOf(reel.instants, time);
    if (next === now) return now.time;
    const rate = rateAt(reel, time, speed);
    const needed = (next.time - time) / rate;
    if (needed > left) return time + left * rate;
    [time, left] = [next.time, left - needed];
  }
}
