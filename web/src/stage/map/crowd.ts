// Chooses which figures the map has room for, and stands them side by side at their places.

import type { Schema } from "../../api/client";
import type { Ghost } from "../errors";
import { clamp, type Point } from "../geometry";
import type { Chart, Spot } from "./layout";

type Figure = Schema["Figure"];
export type Stander = { figure: Figure; spot: Spot; at: Point };
export type Walker = { figure: Figure; walk: Schema["Walk"]; spot: Spot; from: Point; to: Point; isLeading: boolean };

const MOST_STANDING = 48;
const MOST_WALKING = 16;
const MOST_AT_A_PLACE = 12;
const FEET = 20;

/** In pixels. */
export const figureHeightAt = (scale: number) => clamp(Math.round(50 * scale), 24, 84);

/** Points are in the chart's units. Whoever is in `first` is always shown. */
export function crowdOf(chart: Chart, figures: Figure[], ghosts: Ghost[], first: (string | null)[], scale: number) {
  const height = figureHeightAt(scale) / scale;
  const counts = new Map<string, number>();
  for (const { place } of figures) if (place) counts.set(place, (counts.get(place) ?? 0) + 1);
  const isCrowded = figures.length > MOST_STANDING;
  const room = isCrowded ? Math.min(3, Math.floor(MOST_STANDING / counts.size)) : MOST_AT_A_PLACE;

  const groups = new Map<Spot, (Figure | Ghost)[]>();
  const join = (spot: Spot, member: Figure | Ghost) => groups.set(spot, [...(groups.get(spot) ?? []), member]);
  const walkers: Walker[] = [];
  const uncounted = new Set<Spot>();
  for (const figure of figures) {
    const { id, place, walk } = figure;
    const [spot, onward] = [chart.spots.get(place ?? ""), chart.spots.get(walk?.onward ?? "")];
    if (!spot) continue;
    if (walk && onward && (walkers.length < MOST_WALKING || first.includes(id))) {
      const ahead = walkers.filter((other) => other.spot === spot).length;
      const aside = (ahead % 2 ? 1 : -1) * Math.ceil(ahead / 2) * height * 0.5;
      const beside = ({ x, y }: Point) => ({ x: x + aside, y: y + FEET / 2 + (ahead % 2) * height * 0.12 });
      walkers.push({ figure, walk, spot, from: beside(spot), to: beside(onward), isLeading: ahead === 0 });
    } else if ((groups.get(spot)?.length ?? 0) < room || first.includes(id)) join(spot, figure);
    else uncounted.add(spot);
  }
  for (const ghost of ghosts) {
    const spot = chart.spots.get(ghost.place);
    if (spot) join(spot, ghost);
  }

  const standers: Stander[] = [];
  const haunts: { ghost: Ghost; at: Point }[] = [];
  for (const [spot, members] of groups) {
    const columns = members.length <= 4 ? members.length : Math.ceil(members.length / (members.length > 10 ? 3 : 2));
    const isLying = (member: Figure | Ghost) => !member.alive || ("pose" in member && member.pose === "sleep");
    const pitch = height * (members.some(isLying) ? 0.85 : 0.6);
    members.forEach((member, index) => {
      const row = Math.floor(index / columns);
      const inRow = Math.min(columns, members.length - row * columns);
      const stagger = row % 2 && (columns - inRow) % 2 === 0 ? 0.5 : 0;
      const across = (index % columns) - (inRow - 1) / 2 + stagger;
      const at = { x: spot.x + across * pitch, y: spot.y + FEET + 3 - row * height * 0.62 };
      if ("pose" in member) standers.push({ figure: member, spot, at });
      else haunts.push({ ghost: member, at });
    });
  }
  return { standers, walkers, haunts, counts, uncounted, isCrowded };
}

export type Crowd = ReturnType<typeof crowdOf>;
