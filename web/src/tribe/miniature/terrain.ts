// The land that never changes: ground, water and plants, on a plinth of cut earth.

import { luck, pick } from "../../art/luck";
import { darker, lighter, mix, times } from "../../art/paint";
import { at, block, facet, type Model, scaled, spun, type Triple } from "./clay";
import { apart, MARGIN, type Point, ramp, type Survey, VILLAGE_RADIUS } from "./survey";

export const BEDROCK = -0.95;
const FACET = 0.34;
const STRATA = ["#6b4a35", "#a9744a", "#c79a66", "#7c6a66"];

/** The lines of the mesh along one axis, which include those between squares. */
function finer(lines: number[]) {
  const all = [(lines[0] ?? 0) - MARGIN, ...lines, (lines.at(-1) ?? 0) + MARGIN];
  return all.flatMap((line, index) => {
    const span = (all[index + 1] ?? line) - line;
    const count = Math.max(1, Math.round(span / FACET));
    return times(count, (step) => line + (span * step) / count);
  });
}

function meshOf({ across, down, heightAt, outness }: Survey): Triple[][] {
  const stray = (lines: number[], index: number, other: number) =>
    index && index < lines.length - 1 ? (luck(index, other, lines === xs ? "x" : "z") - 0.5) * 0.15 : 0;
  const [xs, zs] = [finer(across), finer(down)];
  return zs.map((z, row) =>
    xs.map((x, column) => {
      const point = { x: x + stray(xs, column, row), z: z + stray(zs, row, column) };
      const height = heightAt(point);
      const crag = 0.035 + 0.25 * outness(point) * ramp(0.8, 1.6, height);
      return [point.x, height + (luck(row, column) - 0.6) * crag, point.z];
    }),
  );
}

function groundColour(survey: Survey, corners: Triple[]) {
  const [x = 0, y = 0, z = 0] = times(3, (axis) => corners.reduce((sum, corner) => sum + (corner[axis] ?? 0), 0) / 3);
  const { biome, square } = survey.plotAt({ x, z });
  const chance = luck(x, z);
  // A faint chequer lets the squares be counted.
  let colour = (square.x + square.y) % 2 ? darker(biome.ground, 0.075) : biome.ground;
  if (biome.rim > 1) colour = y > 1.55 ? "#f4f2ee" : mix(colour, "#8b8490", ramp(0.95, 1.25, y));
  colour = mix(colour, "#c49a66", 1 - ramp(VILLAGE_RADIUS - 0.3, VILLAGE_RADIUS + 0.1, apart({ x, z }, survey.camp)));
  return lighter(colour, chance * 0.06);
}

const pairs = <T>(list: T[]) => list.slice(1).map((next, index) => [list[index] as T, next] as const);
const level = ([x, , z]: Triple, y: number): Triple => [x, y, z];

/** The floor of a layer of earth, counted from the turf, under a point of the edge. */
function seam(point: Triple, layer: number): Triple {
  const [x, top, z] = point;
  if (layer < 0) return point;
  if (layer >= STRATA.length) return level(point, BEDROCK);
  const share = layer && layer / STRATA.length + 0.06 * Math.sin((x + z) * 1.9 + layer * 2) + 0.05 * luck(x, z, layer);
  return level(point, top - 0.08 + (BEDROCK - top + 0.08) * share);
}

export function terrainOf(survey: Survey) {
  const mesh = meshOf(survey);
  const ground: Model[] = [];
  const water: Model[] = [];
  for (const [north, south] of pairs(mesh)) {
    const below = pairs(south);
    for (const [column, [a, b]] of pairs(north).entries()) {
      const [d, c] = below[column] ?? [a, b];
      for (const corners of luck(...a) < 0.5
        ? [
            [a, d, c],
            [a, c, b],
          ]
        : [
            [a, d, b],
            [b, d, c],
          ]) {
        ground.push(facet(groundColour(survey, corners), ...corners));
        if (corners.every(([, y]) => y > 0)) continue;
        water.push(facet(lighter("#3fb4cf", luck(...corners.flat()) * 0.14), ...corners.map((each) => level(each, 0))));
      }
    }
  }

  const sides = [
    mesh.map((row) => row[0]),
    mesh.at(-1),
    mesh.map((row) => row.at(-1)).reverse(),
    mesh[0]?.toReversed(),
  ] as Triple[][];
  const earth = sides.flatMap(pairs).map(([a, b]) => {
    const turf = darker(survey.plotAt({ x: a[0], z: a[2] }).biome.ground, 0.18);
    if (Math.min(a[1], b[1]) < 0) {
      const [left, right] = [level(a, Math.max(0, a[1])), level(b, Math.max(0, b[1]))];
      water.push(facet("#3aa6cc", left, a, b, right));
    }
    return [turf, ...STRATA].map((colour, layer) => {
      const corners = [seam(a, layer - 1), seam(a, layer), seam(b, layer), seam(b, layer - 1)];
      return facet(darker(colour, luck(...a, layer) * 0.07), ...corners);
    });
  });
  const board = (colour: string, lip: number, height: number, y: number) =>
    block(colour, [2 * (survey.half.x + lip), height, 2 * (survey.half.z + lip)], [0, BEDROCK + y, 0]);
  const plinth = [earth, board("#c9a052", 0.07, 0.05, -0.025), board("#4a2f26", 0.22, 0.24, -0.17)];
  return { ground, water, plinth, plants: plantsOf(survey) };
}

function plantsOf({ plots, camp, half, plotAt, heightAt, outness }: Survey): Model {
  const scatter = (spacing: number): Point[] => {
    const [columns = 0, rows = 0] = [half.x, half.z].map((reach) => Math.floor((2 * reach) / spacing));
    const along = (reach: number, share: number) => (2 * share - 1) * (reach - 0.12);
    return times(columns * rows, (index) => ({
      x: along(half.x, ((index % columns) + 0.1 + 0.8 * luck(index, spacing, "x")) / columns),
      z: along(half.z, (Math.floor(index / columns) + 0.1 + 0.8 * luck(index, spacing, "z")) / rows),
    }));
  };
  const plant = (point: Point, choices: [Model, ...Model[]], size: number): Model => {
    const [{ x, z }, y] = [point, heightAt(point)];
    const model = spun(luck(x, "turn") * 6, scaled(size * (0.75 + 0.45 * luck(z, "size")), pick(choices, x, z)));
    return y > 0.04 && y < 1.2 && apart(point, camp) > VILLAGE_RADIUS + 0.1 && at([x, y - 0.025, z], model);
  };
  // The middle of every square is kept clear for whoever comes, and so is the view of a thing from the south.
  const isFree = (point: Point) =>
    plots.every(
      ({ x, z, square }) => apart({ x, z }, point) > 0.58 && !(square.thing && apart({ x, z: z + 0.55 }, point) < 0.55),
    );
  return [
    scatter(0.42).map((point) => {
      const [{ wooded, tall }, out] = [plotAt(point).biome, outness(point)];
      const grows = isFree(point) && luck(point.x, point.z, "tall") < wooded * (0.55 + 0.45 * out);
      return grows && plant(point, tall, 0.85 + 0.35 * out);
    }),
    scatter(0.5).map((point) => plant(point, plotAt(point).biome.low, 1)),
  ];
}
