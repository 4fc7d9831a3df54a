// Where each square lies on the table, and how high the ground is. East is +x and south is +z.

import type { Schema } from "../../api/client";
import { times } from "../../art/paint";
import { type Biome, biomeOf } from "./plants";

export type Point = { x: number; z: number };
export type Plot = Point & { square: Schema["Square"]; biome: Biome; width: number; depth: number };
export type Survey = ReturnType<typeof surveyOf>;

/** A square is 1 across, but the camp's row and column are wider, to hold a village. */
const CAMP_WIDTH = 2.8;
/** Scenery beyond the squares, where nobody walks. */
export const MARGIN = 0.8;
export const VILLAGE_RADIUS = 1.4;

export const apart = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.z - other.z);

/** From 0 at `low` to 1 at `high`, smoothly. */
export function ramp(low: number, high: number, value: number) {
  const share = Math.min(1, Math.max(0, (value - low) / (high - low)));
  return share * share * (3 - 2 * share);
}

/** The lines between squares along one axis, centred on 0. */
function linesOf(count: number, camp: number) {
  const whole = count + CAMP_WIDTH - 1;
  return times(count + 1, (index) => index + (index > camp ? CAMP_WIDTH - 1 : 0) - whole / 2);
}

const roll = (x: number, z: number) => Math.sin(x * 1.7 + Math.sin(z * 1.1)) * Math.cos(z * 1.5 - x * 0.4);

export function surveyOf({ squares, camp: campId, regions }: Schema["Land"]) {
  const home = squares.find(({ id }) => id === campId);
  const across = linesOf(Math.max(...squares.map(({ x }) => x)) + 1, home?.x ?? 0);
  const down = linesOf(Math.max(...squares.map(({ y }) => y)) + 1, home?.y ?? 0);
  const biomes = new Map(regions.map(({ id }, index) => [id, biomeOf(index)]));
  const plots = squares.map((square): Plot => {
    const [[west = 0, east = 0], [north = 0, south = 0]] = [across.slice(square.x), down.slice(square.y)];
    const biome = biomes.get(square.region) ?? biomeOf(0);
    return { square, biome, x: (west + east) / 2, z: (north + south) / 2, width: east - west, depth: south - north };
  });
  const byId = new Map(plots.map((plot) => [plot.square.id, plot]));
  const camp: Point = byId.get(campId) ?? { x: 0, z: 0 };
  const half = { x: (across.at(-1) ?? 0) + MARGIN, z: (down.at(-1) ?? 0) + MARGIN };

  /** Zero inside the plot. */
  const gap = (plot: Plot, { x, z }: Point) =>
    Math.max(0, Math.abs(x - plot.x) - plot.width / 2) ** 2 + Math.max(0, Math.abs(z - plot.z) - plot.depth / 2) ** 2;
  const plotAt = (point: Point) => plots.reduce((best, plot) => (gap(plot, point) < gap(best, point) ? plot : best));
  /** How far a point is into the margin, from 0 to 1. */
  const outness = ({ x, z }: Point) =>
    ramp(-0.25, MARGIN - 0.15, MARGIN + Math.max(Math.abs(x) - half.x, Math.abs(z) - half.z));

  function wildHeight(point: Point) {
    const [out, rolling] = [outness(point), roll(point.x, point.z)];
    const peaks = 0.72 + 0.38 * Math.sin(point.x * 2.6 + point.z * 2.2);
    // Ridges stand tall only at the back, where they hide nobody.
    const backdrop = 0.25 + 0.75 * ramp(2.4 - half.z, 1 - half.z, point.z);
    let [sum, weights] = [0, 0];
    for (const plot of plots) {
      const { height, rough, rim } = plot.biome;
      const weight = 1 / (0.5 + gap(plot, point)) ** 4;
      sum += weight * (height + rough * rolling + rim * out * peaks * (rim > 0 ? backdrop : 1));
      weights += weight;
    }
    return sum / weights;
  }

  const floor = wildHeight(camp);
  const heightAt = (point: Point) =>
    floor + (wildHeight(point) - floor) * ramp(VILLAGE_RADIUS, VILLAGE_RADIUS + 0.9, apart(point, camp));

  return { plots, byId, camp, half, across, down, floor, plotAt, outness, heightAt };
}
