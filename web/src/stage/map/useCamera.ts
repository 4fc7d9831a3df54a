// Zooms and pans the map by wheel, drag, pinch and keys.

import { type KeyboardEvent, type PointerEvent, useEffect, useEffectEvent, useRef, useState } from "react";
import { along, type Box, clamp, distance, middleOf, nearestIn, type Point, type Size } from "../geometry";

/** The band along the top that the HUD takes. */
const HEADROOM = 40;
const [LARGEST_FIT, LARGEST] = [1.6, 2.6];
const DRAG_STARTS = 5;
export const ZOOM_STEP = 1.5;
const NUDGES: Record<string, [number, number]> = {
  ArrowLeft: [70, 0],
  ArrowRight: [-70, 0],
  ArrowUp: [0, 70],
  ArrowDown: [0, -70],
};

export function useCamera(land: Box, frame: Size) {
  const ref = useRef<HTMLDivElement>(null);
  const whole = { ...middleOf(land), zoom: 1 };
  const [camera, setCamera] = useState(whole);
  const fingers = useRef(new Map<number, Point>());
  const fit = Math.min(LARGEST_FIT, frame.width / land.width, (frame.height - HEADROOM) / land.height);
  const middle = { x: frame.width / 2, y: (frame.height + HEADROOM) / 2 };
  const scale = fit * camera.zoom;
  const origin = { x: middle.x - camera.x * scale, y: middle.y - camera.y * scale };

  /** What was under `from` comes to be under `to`. */
  function move(factor: number, from = middle, to = from) {
    setCamera((old) => {
      const zoom = clamp(old.zoom * factor, 1, LARGEST / fit);
      const axis = (key: "x" | "y") =>
        old[key] + (from[key] - middle[key]) / (fit * old.zoom) - (to[key] - middle[key]) / (fit * zoom);
      return { ...nearestIn(land, { x: axis("x"), y: axis("y") }), zoom };
    });
  }

  function pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { x = 0, y = 0 } = ref.current?.getBoundingClientRect() ?? {};
    return { x: clientX - x, y: clientY - y };
  }

  const onWheel = useEffectEvent((event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    move(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), pointOf(event));
  });
  useEffect(() => {
    // React's own wheel listeners are passive, and could not keep the page from scrolling.
    const listening = new AbortController();
    ref.current?.addEventListener("wheel", (event) => onWheel(event), { passive: false, signal: listening.signal });
    return () => listening.abort();
  }, []);

  const lift = (event: PointerEvent) => void fingers.current.delete(event.pointerId);
  const handlers = {
    onPointerDown: (event: PointerEvent) => void (event.button || fingers.current.set(event.pointerId, pointOf(event))),
    onPointerUp: lift,
    onPointerCancel: lift,
    onPointerLeave: lift,
    onPointerMove({ pointerId, currentTarget, clientX, clientY }: PointerEvent) {
      const [from, to] = [fingers.current.get(pointerId), pointOf({ clientX, clientY })];
      if (!from || (!currentTarget.hasPointerCapture(pointerId) && distance(from, to) < DRAG_STARTS)) return;
      // Once captured, the end of a drag is no click on the place where it began.
      currentTarget.setPointerCapture(pointerId);
      fingers.current.set(pointerId, to);
      const other = [...fingers.current].find(([id]) => id !== pointerId)?.[1];
      if (!other) return move(1, from, to);
      move(distance(other, to) / (distance(other, from) || 1), along(other, from, 0.5), along(other, to, 0.5));
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const nudge = NUDGES[event.key];
      if (nudge) move(1, middle, { x: middle.x + nudge[0], y: middle.y + nudge[1] });
      else if (event.key === "+" || event.key === "=") move(ZOOM_STEP);
      else if (event.key === "-") move(1 / ZOOM_STEP);
      else if (event.key === "0") setCamera(whole);
      else return;
      event.preventDefault();
    },
    onFocus({ target }: { target: Element }) {
      const { x, y } = middleOf(target.getBoundingClientRect());
      const point = pointOf({ clientX: x, clientY: y });
      const isOutOfSight = distance(point, nearestIn({ x: 0, y: 0, ...frame }, point)) > 0;
      if (isOutOfSight && target.matches(":focus-visible")) move(1, point, middle);
    },
  };
  return { ref, scale, origin, handlers, isZoomed: camera.zoom > 1, zoom: move, showAll: () => setCamera(whole) };
}
