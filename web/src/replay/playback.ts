// Runs a recording's time on as the studio would: slower during talk, and quickly through a lull.

import type { Schema } from "../api/client";
import { countWhile, type Instant } from "./recording";

const TALKING_SPEED = 10;
const FLAT_OUT = 1_000_000;
const LONGEST_LULL = 1500;

export type Reel = { instants: Instant[]; figuresAt: (frame: number) => Schema["Figure"][] };

/** Where a log time falls: its frame, the story's clock, and the clock at which the next frame is due. */
export function placeOf(instants: Instant[], time: number) {
  const frame = Math.max(0, countWhile(instants, (instant) => instant.time <= time) - 1);
  const now = instants[frame] as Instant;
  const next = instants[frame + 1] ?? now;
  return { frame, now, next, clock: now.clock + time - now.time, until: now.clock + next.time - now.time };
}

export function rateAt({ instants, figuresAt }: Reel, time: number, speed: number) {
  if (speed >= FLAT_OUT) return speed;
  const { frame, now, next, clock } = placeOf(instants, time);
  const figures = figuresAt(frame);
  if (figures.some(({ bubble }) => bubble && bubble.until > clock)) return Math.min(speed, TALKING_SPEED);
  return figures.some(({ walk }) => walk) ? speed : Math.max(speed, (next.time - now.time) / LONGEST_LULL);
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
