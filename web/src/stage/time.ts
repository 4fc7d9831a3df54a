// The running clock, and how far a walk has got on it.

import { useEffect, useReducer, useRef } from "react";
import type { Schema } from "../api/client";
import { clamp } from "./geometry";

export type Time = { clock: number; rate: number; until: number };
/** A time as it was given at the real moment `at`. The clock shown never falls below `floor`. */
export type Anchor = Time & { at: number; floor: number };

/** In real milliseconds, as are the next three. News this late is lag, and not a step into the past. */
const LAG = 500;
/** A little longer than the wait for the next frame, so that one glide runs into the next. */
const LIVE_GLIDE = 160;
const STEP_GLIDE = 260;
const LONGEST_SLEEP = 1000;

export const clockAt = ({ clock, rate, until, at, floor }: Anchor, real: number) =>
  Math.max(floor, Math.min(until, clock + (real - at) * rate));

export function anchored(time: Time, real: number, before?: Anchor): Anchor {
  const shown = before ? clockAt(before, real) : time.clock;
  const isLag = before && shown - time.clock <= before.rate * LAG;
  return { ...time, at: real, floor: Math.max(time.clock, isLag ? Math.min(shown, time.until) : 0) };
}

/** The time as of this render. It renders again when the clock reaches the next of `moments`. */
export function useRunningTime(time: Time, moments: number[]): Time {
  const [, wake] = useReducer((count) => count + 1, 0);
  const kept = useRef<Anchor>(undefined);
  const real = performance.now();
  if (kept.current?.clock !== time.clock || kept.current.rate !== time.rate || kept.current.until !== time.until) {
    kept.current = anchored(time, real, kept.current);
  }
  const clock = clockAt(kept.current, real);
  useEffect(() => {
    if (!time.rate || clock >= time.until) return;
    const next = Math.min(time.until, ...moments.filter((moment) => moment > clock));
    const sleep = setTimeout(wake, Math.min(LONGEST_SLEEP, (next - clock) / time.rate + 10));
    return () => clearTimeout(sleep);
  });
  return { ...time, clock };
}

export const isMotionReduced = () => globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches ?? false;

/** The share of a leg that is behind the walker `now`, and the share that it will have `reached` in `ms`. */
export function strideOf({ departs, arrives }: Schema["Walk"], { clock, rate, until }: Time) {
  const shareAt = (moment: number) => clamp((moment - departs) / Math.max(1, arrives - departs), 0, 1);
  const now = shareAt(clock);
  if (!rate || isMotionReduced()) return { now, reached: now, ms: STEP_GLIDE };
  const stop = Math.max(clock, Math.min(until, arrives));
  return { now, reached: shareAt(stop), ms: Math.max(LIVE_GLIDE, (stop - clock) / rate) };
}

export const speechOf = ({ bubble }: Schema["Figure"], clock: number) =>
  bubble && bubble.since <= clock && clock < bubble.until ? bubble : null;
