// The light of the sky, by the clock.

import { DAY, HOUR } from "../clock";
import { clamp } from "./geometry";

export type Light = { part: "dawn" | "day" | "dusk" | "night"; daylight: number };

const [DAWN, DUSK, TWILIGHT] = [5, 17.5, 2];
const SHADES = 16;

/** `daylight` goes from 0 to 1 in steps, so that what is painted by it is seldom repainted. */
export function lightAt(clock: number): Light {
  const hour = (clock % DAY) / HOUR;
  const share = clamp(Math.min(hour - DAWN, DUSK + TWILIGHT - hour) / TWILIGHT, 0, 1);
  const twilight = hour < 12 ? "dawn" : "dusk";
  return {
    part: share === 0 ? "night" : share === 1 ? "day" : twilight,
    daylight: Math.round(share * SHADES) / SHADES,
  };
}

/** From 0 where all is plain to see, to 1 where only a lamp would help. Some day gets in at a window. */
export function gloomOf(site: { dark: boolean; outdoors: boolean }, daylight: number, blackout: boolean): number {
  if (site.outdoors && !site.dark) return (1 - daylight) * (blackout ? 0.7 : 0.3);
  return site.dark || blackout ? 1 - 0.65 * daylight : 0;
}
