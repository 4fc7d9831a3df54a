// The painted chart: water, land, roads, rooms and clearings, with the trees on a sheet of their own.

import { memo, type ReactNode } from "react";
import { between, pick } from "../../art/luck";
import { box, disc, mix } from "../../art/paint";
import { SceneryIcon } from "../../art/SceneryIcon";
import { Tree } from "../../art/Tree";
import { gloomOf } from "../daylight";
import type { Chart, Spot } from "./layout";
import css from "./MapView.module.css";
import { terrainOf } from "./terrain";

const NIGHT = "#111830";
const INK = "#171420";
const FLOORS = ["#b98d5c", "#ad7f52", "#c39c6a", "#a88662"] as const;
const WALLS = ["#8f4a44", "#4a7470", "#9c7c48", "#55658e", "#74587a", "#66784e"] as const;
const GROUNDS = new Map(
  Object.entries({
    "#b3ac9c": ["square", "street", "market", "ruins"],
    "#d2bd8a": ["shore", "dock", "field", "camp"],
    "#8f9490": ["cliff", "graveyard", "cave"],
    "#79aab4": ["river"],
  }).flatMap(([colour, sceneries]) => sceneries.map((scenery) => [scenery, colour])),
);

/** An SVG in the chart's units, which grows with `--scale`. */
export function Sheet({ chart, children }: { chart: Chart; children: ReactNode }) {
  const { x, y, width, height } = terrainOf(chart).sheet;
  const scaled = (units: number) => `calc(${units}px * var(--scale))`;
  return (
    <svg
      className={css.sheet}
      style={{ left: scaled(x), top: scaled(y), width: scaled(width), height: scaled(height) }}
      viewBox={`${x} ${y} ${width} ${height}`}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

const underSky = (colour: string, daylight: number) => mix(colour, NIGHT, 0.1 + 0.54 * (1 - daylight));

export const seaOf = (chart: Chart, daylight: number) =>
  underSky(terrainOf(chart).isByWater ? "#2c5670" : "#39503f", daylight);

type Lighting = { daylight: number; blackout: boolean };

export const Land = memo(function Land({ chart, daylight, blackout }: { chart: Chart } & Lighting) {
  const { railway, passages, roads, stairs, tufts } = terrainOf(chart);
  const lit = (colour: string) => underSky(colour, daylight);
  const passage = mix("#8c6c4c", NIGHT, blackout ? 0.7 - 0.4 * daylight : 0.2);
  return (
    <Sheet chart={chart}>
      {railway ? <Railway line={railway} daylight={daylight} /> : <Coast chart={chart} daylight={daylight} />}
      <path
        d={tufts.map(({ x, y }) => `M${x} ${y}l-3 -5M${x + 3} ${y}v-7M${x + 6} ${y}l3 -5`).join("")}
        stroke={lit("#4b6c44")}
        strokeWidth={1.5}
      />
      <path d={roads} stroke={lit("#5a6642")} strokeWidth={14} />
      <path d={roads} stroke={lit("#cdb686")} strokeWidth={9} />
      <path d={stairs} stroke={lit("#f1e8d4")} strokeWidth={3.5} strokeDasharray="0.1 9" />
      <path d={passages} stroke={INK} strokeWidth={20} />
      <path d={passages} stroke={lit("#8e8a90")} strokeWidth={16} />
      <path d={passages} stroke={passage} strokeWidth={10} />
      {[...chart.spots.values()].map((spot) => (
        <g key={spot.id} transform={`translate(${spot.x} ${spot.y})`}>
          {spot.outdoors && !railway ? (
            <Clearing {...{ spot, daylight, blackout }} />
          ) : (
            <Room {...{ spot, daylight, blackout }} />
          )}
        </g>
      ))}
    </Sheet>
  );
});

function Coast({ chart, daylight }: { chart: Chart; daylight: number }) {
  const { contour, isByWater, waves } = terrainOf(chart);
  const lit = (colour: string) => underSky(colour, daylight);
  const ripple = isByWater ? "q5 -6 10 0q5 -6 10 0q5 -6 10 0" : "l11 -15l7 9l5 -5l9 11";
  const foam = isByWater ? "#bfe0ea" : "#c2d4a4";
  return (
    <>
      {[58, 34, 15].map((outward) => (
        <path key={outward} d={contour(outward)} fill={foam} fillOpacity={0.04} stroke={foam} strokeOpacity={0.13} />
      ))}
      <path
        d={waves.map(({ x, y }) => `M${x} ${y}${ripple}`).join("")}
        stroke={foam}
        strokeOpacity={0.16}
        strokeWidth={1.6}
      />
      {isByWater && (
        <path d={contour(0)} transform="translate(0 9)" fill={lit("#54493f")} stroke={INK} strokeWidth={2} />
      )}
      <path
        d={contour(0)}
        fill={lit(isByWater ? "#c9b486" : "#5c7a4c")}
        stroke={isByWater ? INK : "none"}
        strokeOpacity={0.6}
      />
      <path d={contour(-10)} fill={lit("#688a55")} />
      <path d={contour(-44)} fill={lit("#73945b")} />
    </>
  );
}

function Railway({ line, daylight }: { line: string; daylight: number }) {
  const lit = (colour: string) => underSky(colour, daylight);
  return (
    <g strokeLinecap="butt">
      <path d={line} stroke={lit("#77726a")} strokeWidth={62} />
      <path d={line} stroke={lit("#c8ccd4")} strokeWidth={34} />
      <path d={line} stroke={lit("#77726a")} strokeWidth={27} />
      <path d={line} stroke={lit("#4a382c")} strokeWidth={48} strokeDasharray="5 12" strokeOpacity={0.8} />
    </g>
  );
}

function Clearing({ spot, daylight }: { spot: Spot } & Lighting) {
  const ground = mix(underSky(GROUNDS.get(spot.scenery ?? "") ?? "#9cb56c", daylight), NIGHT, spot.dark ? 0.35 : 0);
  return (
    <>
      <path d={disc(0, 3, 47, 33)} fill={mix(ground, INK, 0.5)} />
      <path d={disc(0, 0, 46, 32)} fill={ground} />
      <path d={disc(0, 0, 40, 26.5)} stroke={mix(ground, "#ffffff", 0.25)} strokeWidth={1.5} strokeDasharray="5 6" />
      <g transform="translate(0 -2) scale(1.4)" color={mix(ground, daylight > 0.5 ? INK : "#ffffff", 0.5)}>
        <SceneryIcon scenery={spot.scenery} outdoors />
      </g>
    </>
  );
}

/** Seen from above with its roof cut away, all but the far slope. */
function Room({ spot, daylight, blackout }: { spot: Spot } & Lighting) {
  const gloom = gloomOf(spot, daylight, blackout);
  const lit = (colour: string) => mix(colour, NIGHT, 0.06 + 0.66 * gloom);
  const floor = lit(pick(FLOORS, spot.id, "floor"));
  const pane = gloom > 0 || daylight > 0.6 ? underSky("#b6d4e6", daylight) : "#ffd98c";
  return (
    <>
      {gloom === 0 && daylight < 0.5 && <path d={box(-50, -40, 100, 78, 16)} fill="#ffc46a" fillOpacity={0.07} />}
      <path d={box(-38, -24, 82, 59, 4)} fill={INK} fillOpacity={0.4} />
      <path d={box(-40, -30, 80, 60, 2)} fill={underSky("#b4ada2", daylight)} stroke={INK} strokeWidth={2} />
      <path d={box(-36.5, -27, 73, 53.5)} fill={floor} />
      <path d={box(-36.5, -27, 73, 16)} fill={lit(pick(WALLS, spot.id, "wall"))} />
      <path d={box(-25, -23.5, 10, 9, 1) + box(15, -23.5, 10, 9, 1)} fill={pane} stroke={INK} strokeOpacity={0.6} />
      <path d="M-36 -11h72M-36 -1.5h72M-36 8h72M-36 17.5h72" stroke={INK} strokeOpacity={0.16} />
      <path d="M-45 -27l7 -11h76l7 11Z" fill={underSky("#6a6e82", daylight)} stroke={INK} strokeWidth={2} />
      <path d="M-29 -37l-4 9M-15 -37l-2 9M0 -37v9M15 -37l2 9M29 -37l4 9" stroke={INK} strokeOpacity={0.45} />
      <g
        transform="translate(0 7) scale(1.1)"
        color={mix(floor, gloom > 0.5 ? "#ffffff" : INK, gloom > 0.5 ? 0.3 : 0.55)}
      >
        <SceneryIcon scenery={spot.scenery} outdoors={false} />
      </g>
    </>
  );
}

export const Woods = memo(function Woods({ chart, windy }: { chart: Chart; windy: boolean }) {
  return (
    <Sheet chart={chart}>
      {terrainOf(chart).trees.map(({ x, y }) => (
        <Tree key={`${x} ${y}`} {...{ x, y, windy }} size={between(40, 58, x, y)} />
      ))}
    </Sheet>
  );
});
