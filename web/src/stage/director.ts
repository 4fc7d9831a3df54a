// Chooses the place that the scene view shows when it follows the action.

import { useEffect, useReducer, useRef } from "react";
import type { Schema } from "../api/client";
import { MINUTE } from "../clock";
import { best } from "./geometry";

type Scene = Pick<Schema["Scene"], "eyes" | "clock" | "figures">;
/** `since` is the real time of the cut, or of the last talk there. `isHeld` when a better place is waiting. */
export type Shot = { place: string | undefined; since: number; clock: number; isHeld: boolean };

/** In real milliseconds. */
export const HOLD = 3500;
const HOLD_EMPTY = 800;
const JUMP = 20 * MINUTE;
const TALK = 10_000;
const MARGIN = 0.6;

function interestByPlace(figures: Schema["Figure"][]): Map<string, number> {
  const interest = new Map<string, number>();
  const bodies = new Set(figures.filter(({ alive }) => !alive).map(({ place }) => place));
  for (const { place, alive, bubble, pose } of figures) {
    if (!place) continue;
    const presence = !alive ? 0.1 : pose === "sleep" ? 0.2 : pose === "walk" ? 0.7 : bodies.has(place) ? 2 : 1;
    interest.set(place, (interest.get(place) ?? 0) + presence + (bubble ? TALK : 0));
  }
  return interest;
}

export function direct(shot: Shot | undefined, scene: Scene, selected: string | null, real: number): Shot {
  const cutTo = (place: string | undefined) => ({ place, since: real, clock: scene.clock, isHeld: false });
  const followed = scene.figures.find(({ id }) => id === (scene.eyes ?? selected))?.place;
  if (followed) return cutTo(followed);

  const interest = interestByPlace(scene.figures);
  const [liveliest, most = 0] = best(interest, ([, value]) => value) ?? [];
  if (!shot?.place) return cutTo(liveliest);
  const here = interest.get(shot.place) ?? 0;
  if (here >= TALK) return cutTo(shot.place);
  const isBetter = most > here + (here ? MARGIN : 0);
  const hasJumped = scene.clock < shot.clock || scene.clock > shot.clock + JUMP;
  const isDue = hasJumped || real - shot.since >= (here ? HOLD : HOLD_EMPTY);
  return isBetter && isDue ? cutTo(liveliest) : { ...shot, clock: scene.clock, isHeld: isBetter };
}

export function useDirector(scene: Scene, selected: string | null): string | undefined {
  const [, wake] = useReducer((count) => count + 1, 0);
  const shot = useRef<Shot>(undefined);
  shot.current = direct(shot.current, scene, selected, performance.now());
  const { place, isHeld } = shot.current;
  useEffect(() => {
    // A paused run sends nothing more, and the cut that is waiting must still come.
    const waiting = isHeld ? setInterval(wake, HOLD_EMPTY) : undefined;
    return () => clearInterval(waiting);
  }, [isHeld]);
  return place;
}
