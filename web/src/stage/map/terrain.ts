// The lie of the land about the places: its coast, roads, woods and waves.

import { between, luck } from "../../art/luck";
import { times } from "../../art/paint";
import { along, around, type Box, distance, distanceToLine, lineThrough, middleOf, type Point } from "../geometry";
import { type Chart, PITCH, type Spot } from "./layout";

export type Terrain = ReturnType<typeof survey>;

const RAYS = 120;
const MOST_TREES = 44;
const WATERSIDE = new Set(["shore", "dock", "cliff", "lighthouse", "boathouse"]);
const ROLLING_STOCK = new Set(["carriage", "dining_car", "sleeping_car", "luggage_van", "rear_platform"]);
const surveys = new WeakMap<Chart, Terrain>();

export function terrainOf(chart: Chart): Terrain {
  const terrain = surveys.get(chart) ?? survey(chart);
  surveys.set(chart, terrain);
  return terrain;
}

function survey(chart: Chart) {
  const spots = [...chart.spots.values()];
  const centre = middleOf(chart.bounds);
  const reaches = reachesOf(spots, centre);
  const shore = (outward: number) =>
    reaches.map((reach, ray) => {
      const angle = (ray * 2 * Math.PI) / RAYS;
      return { x: centre.x + (reach + outward) * Math.cos(angle), y: centre.y + (reach + outward) * Math.sin(angle) };
    });
  const inland = ({ x, y }: Point) => {
    const ray = Math.round((Math.atan2(y - centre.y, x - centre.x) * RAYS) / (2 * Math.PI));
    return (reaches.at(ray) ?? 0) - distance(centre, { x, y });
  };
  const paths = worthDrawing(chart);
  const track = trackUnder(spots);
  const isClear = (point: Point) =>
    inland(point) > 20 &&
    !(track && distanceToLine(point, ...track) < 60) &&
    spots.every(({ x, y }) => Math.abs(point.x - x) > 66 || point.y < y - 44 || point.y > y + 100) &&
    paths.every(([one, other]) => distanceToLine(point, one, other) > 22);
  const scatter = (box: Box, count: number, seed: string) =>
    times(count, (index) => ({
      x: between(box.x, box.x + box.width, index, seed, "x"),
      y: between(box.y, box.y + box.height, index, seed, "y"),
    }));
  const land = around(shore(0));
  const trees: Point[] = [];
  for (const point of scatter(land, 420, "tree")) {
    const hasRoom = trees.length < MOST_TREES && trees.every((tree) => distance(tree, point) > 26);
    if (hasRoom && isClear(point)) trees.push(point);
  }
  const isNear = ([one, other]: [Spot, Spot]) =>
    distance(one, other) < 2.6 * PITCH &&
    spots.every((spot) => spot === one || spot === other || distanceToLine(spot, one, other) > 0.4 * PITCH);
  const isIndoors = (ends: Spot[]) => Boolean(track) || ends.every(({ outdoors }) => !outdoors);
  const joined = (chosen: (path: [Spot, Spot]) => boolean) =>
    paths
      .filter(chosen)
      .map((path) => lineThrough(...path))
      .join("");
  // Rooms that their author set side by side make one house. Rooms laid out for them are houses of their own.
  const isPassage = (path: [Spot, Spot]) => isIndoors(path) && path.every(({ position }) => position) && isNear(path);
  const isRoad = (path: [Spot, Spot]) =>
    !isPassage(path) && (isNear(path) || !isIndoors(path) || path.some(({ position }) => !position));
  const sheet = around(shore(0), 5 * PITCH);
  return {
    land,
    sheet,
    isByWater: spots.some(({ scenery }) => WATERSIDE.has(scenery ?? "")),
    /** Set where the whole world is a train, which has a line to run on and no coast. */
    railway: track && lineThrough(...track),
    /** The coast, or a line that runs this far outside it. */
    contour: (outward: number) => loopThrough(shore(outward)),
    passages: joined(isPassage),
    roads: joined(isRoad),
    stairs: joined((path) => !isPassage(path) && !isRoad(path)),
    trees: trees.sort((one, other) => one.y - other.y),
    tufts: scatter(land, 260, "tuft").filter((point) => inland(point) > 16),
    waves: scatter(sheet, 240, "wave").filter((point) => inland(point) < -62),
  };
}

function trackUnder(spots: Spot[]): [Point, Point] | undefined {
  const cars = spots.toSorted((one, other) => one.x - other.x || one.y - other.y);
  const [first, last] = [cars[0], cars.at(-1)];
  if (!first || !last || first === last || !cars.every(({ scenery }) => ROLLING_STOCK.has(scenery ?? ""))) return;
  const beyond = (6 * PITCH) / distance(first, last);
  return [along(first, last, -beyond), along(first, last, 1 + beyond)];
}

/** How far the land reaches from its centre along each ray: past every place, and smoothly. */
function reachesOf(spots: Spot[], centre: Point): number[] {
  const radius = 0.92 * PITCH;
  const needed = times(RAYS, (ray) => {
    const [cos, sin] = [Math.cos((ray * 2 * Math.PI) / RAYS), Math.sin((ray * 2 * Math.PI) / RAYS)];
    return spots.reduce((reach, spot) => {
      const [x, y] = [spot.x - centre.x, spot.y - centre.y];
      const aside = Math.abs(x * sin - y * cos);
      return aside > radius ? reach : Math.max(reach, x * cos + y * sin + Math.sqrt(radius ** 2 - aside ** 2));
    }, radius);
  });
  let reaches = needed;
  for (let pass = 0; pass < 14; pass++) {
    reaches = reaches.map((reach, ray, all) =>
      Math.max(needed[ray] ?? 0, ((all.at(ray - 1) ?? 0) + reach + (all[(ray + 1) % RAYS] ?? 0)) / 3),
    );
  }
  return reaches.map((reach, ray) => reach + Math.min(reach / 34, 14) * (luck(ray, "cove") + luck(ray >> 2, "bay")));
}

/** Where nearly everywhere joins everywhere, each place shows only its few shortest paths. */
function worthDrawing({ spots, paths }: Chart): Chart["paths"] {
  if (paths.length <= 4 * spots.size) return paths;
  const drawn = new Map<Spot, number>();
  return paths
    .toSorted((a, b) => distance(...a) - distance(...b))
    .filter((ends) => {
      if (ends.every((end) => (drawn.get(end) ?? 0) >= (distance(...ends) < 1.7 * PITCH ? 3 : 1))) return false;
      for (const end of ends) drawn.set(end, (drawn.get(end) ?? 0) + 1);
      return true;
    });
}

function loopThrough(points: Point[]): string {
  const text = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const after = (point: Point, index: number) => text(along(point, points[(index + 1) % points.length] ?? point, 0.5));
  const last = points.at(-1) ?? { x: 0, y: 0 };
  return `M${after(last, -1)}${points.map((point, index) => `Q${text(point)} ${after(point, index)}`).join("")}Z`;
}
