// A day's walks: each forager's way from the fire to its square, and where it is at any hour.

import type { Schema } from "../../api/client";
import { times } from "../../art/paint";
import { WAYS_OUT } from "./camp";
import { apart, type Point, type Survey, VILLAGE_RADIUS } from "./survey";

/** Hours are shares of the day, from 0 to 1. A paused day is shown at `noon`. */
export const HOURS = { arrives: 0.28, noon: 0.4, leaves: 0.52, home: 0.76 };
const SEATS = 0.58;
/** Bearings from a square's thing at which its visitors stand, so that they hide neither it nor each other. */
const STANDS = [1.5, -1.3, 2.8, 0.1, -2.4];

export type Errand = { forager: Schema["Forager"]; path: [Point, ...Point[]] };

const from = ({ x, z }: Point, bearing: number, distance: number) => ({
  x: x + distance * Math.sin(bearing),
  z: z + distance * Math.cos(bearing),
});
const bearingOf = (start: Point, end: Point) => Math.atan2(end.x - start.x, end.z - start.z);
/** The shorter turn from one bearing to another. */
const turnOf = (start: number, end: number) => Math.atan2(Math.sin(end - start), Math.cos(end - start));

export function errandsOf(foragers: Schema["Forager"][], { camp, byId }: Pick<Survey, "camp" | "byId">): Errand[] {
  return foragers.flatMap((forager, index): Errand[] => {
    if (!forager.present) return [];
    // The south of the fire is left open, so that it can be seen.
    const seat = 0.45 + ((2 * Math.PI - 0.9) * (index + 0.5)) / foragers.length;
    const home = from(camp, seat, SEATS);
    const plot = forager.outing && byId.get(forager.outing.square);
    if (!plot || plot === camp) return [{ forager, path: [home] }];

    const earlier = foragers
      .slice(0, index)
      .filter((other) => other.present && other.outing?.square === plot.square.id);
    const stand = from(plot, STANDS[earlier.length % STANDS.length] ?? 0, 0.46);
    const detour = (way: number) => Math.abs(turnOf(way, bearingOf(camp, stand)));
    const way = WAYS_OUT.reduce((best, each) => (detour(each) < detour(best) ? each : best));
    const round = times(4, (step) => from(camp, seat + (turnOf(seat, way) * (step + 1)) / 4, SEATS));
    return [{ forager, path: [home, ...round, from(camp, way, VILLAGE_RADIUS), stand] }];
  });
}

/** `heading` is null for one who stands still. */
export function whereabouts({ path }: Errand, hour: number): Point & { heading: number | null } {
  const { arrives, leaves, home } = HOURS;
  const share = Math.min(hour / arrives, 1, (home - hour) / (home - leaves));
  const legs = path.slice(1).map((end, index) => ({ start: path[index] ?? end, end }));
  if (share > 0 && share < 1) {
    let left = share * legs.reduce((sum, { start, end }) => sum + apart(start, end), 0);
    for (const { start, end } of legs) {
      const bearing = bearingOf(start, end);
      if (left < apart(start, end))
        return { ...from(start, bearing, left), heading: hour < leaves ? bearing : bearing + Math.PI };
      left -= apart(start, end);
    }
  }
  return { ...((share > 0 && path.at(-1)) || path[0]), heading: null };
}
