// Moves an element on from wherever it is seen to be. The browser draws the frames, so no script runs between them.

import { useLayoutEffect, useRef } from "react";
import { along, type Point } from "./geometry";
import { isMotionReduced } from "./time";

/** `start` counts only when the element first appears. A change of `pace` retimes a glide that is under way. */
export type Course = { start: Point; end: Point; ms: number; pace?: number };

/** `--scale` is the pixels to a unit, so a zoom in the middle of a glide does not disturb it. */
const moved = ({ x, y }: Point) => ({
  transform: `translate(calc(${x}px * var(--scale, 1)), calc(${y}px * var(--scale, 1)))`,
});

export function useGlide<Target extends HTMLElement | SVGElement>(
  { start, end, ms, pace }: Course,
  styleAt: (point: Point) => Record<string, string> = moved,
) {
  const ref = useRef<Target>(null);
  const flight = useRef<{ from: Point; to: Point; animation?: Animation }>({ from: start, to: start });
  useLayoutEffect(() => {
    if (!ref.current) return;
    const last = flight.current;
    const from = along(last.from, last.to, last.animation?.effect?.getComputedTiming().progress ?? 1);
    last.animation?.cancel();
    flight.current = { from, to: end };
    Object.assign(ref.current.style, styleAt(end));
    if (isMotionReduced() || (from.x === end.x && from.y === end.y)) return;
    const animation = ref.current.animate([styleAt(from), styleAt(end)], ms);
    // Left to itself it would wait a frame, and stutter at each change of course.
    animation.startTime = document.timeline.currentTime;
    flight.current.animation = animation;
  }, [end.x, end.y, pace]);
  return ref;
}
