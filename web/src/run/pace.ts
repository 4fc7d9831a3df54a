// How fast the past is played again: slower during talk, and quickly through a lull.

import type { Schema } from "../api/client";

const TALKING_SPEED = 10;
const FLAT_OUT = 1_000_000;
/** Real milliseconds. */
const LONGEST_LULL = 1500;

/** The gap is the story's time until the next event. */
type Stretch = { figures: Schema["Figure"][]; clock: number; gap: number };

/** Story time to real time. A lull that is too long is passed in `lullTakes` real milliseconds. */
export function rateOf({ figures, clock, gap }: Stretch, speed: number, lullTakes = LONGEST_LULL) {
  if (speed >= FLAT_OUT) return speed;
  if (figures.some(({ bubble }) => bubble && bubble.until > clock)) return Math.min(speed, TALKING_SPEED);
  return gap > LONGEST_LULL * speed && !figures.some(({ walk }) => walk) ? gap / lullTakes : speed;
}
