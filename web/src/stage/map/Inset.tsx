// A thumbnail of the map in the corner of a scene. It opens the map.

import { useMemo } from "react";
import type { Schema } from "../../api/client";
import { colourOf } from "../../art/look";
import { between } from "../../art/luck";
import { box } from "../../art/paint";
import { useCast } from "../../cast";
import { useWords } from "../../words";
import en from "../en.json";
import zh from "../zh.json";
import type { Chart, Spot } from "./layout";
import css from "./MapView.module.css";
import { terrainOf } from "./terrain";

const MOST_DOTS = 40;

type Props = { chart: Chart; figures: Schema["Figure"][]; here: Spot; onOpen: () => void };

export function Inset({ chart, figures, here, onOpen }: Props) {
  const label = useWords(en, zh)("open_map");
  const { actorOf } = useCast();
  const { land, contour, railway, roads, passages } = terrainOf(chart);
  const [coast, rooms] = useMemo(
    () => [contour(0), [...chart.spots.values()].map(({ x, y }) => box(x - 28, y - 22, 56, 44, 10)).join("")],
    [chart, contour],
  );
  const pixel = Math.max(land.width / 134, land.height / 108);
  return (
    <button type="button" className={css.inset} aria-label={label} title={label} onClick={onOpen} data-keep-clear>
      <svg viewBox={`${land.x} ${land.y} ${land.width} ${land.height}`} aria-hidden="true">
        {railway ? (
          <path d={railway} stroke="#566066" style={{ strokeWidth: 10, strokeLinecap: "butt" }} strokeDasharray="2 3" />
        ) : (
          <path d={coast} fill="#27363a" stroke="var(--mood)" strokeOpacity={0.4} />
        )}
        <path d={roads + passages} stroke="#566066" />
        <path d={rooms} fill="#6a7075" />
        {figures.slice(0, MOST_DOTS).map(({ id, place, alive, in_sight }) => {
          const spot = chart.spots.get(place ?? "");
          if (!spot || !alive) return null;
          const [cx, cy] = [spot.x + between(-26, 26, id, "x"), spot.y + between(-18, 18, id, "y")];
          const fill = colourOf(id, actorOf(id)?.look);
          return <circle key={id} {...{ cx, cy, fill }} r={2.6 * pixel} opacity={in_sight ? 1 : 0.5} />;
        })}
        <circle
          cx={here.x}
          cy={here.y}
          r={Math.max(56, 8 * pixel)}
          fill="none"
          stroke="var(--mood)"
          strokeWidth={1.5 * pixel}
        />
      </svg>
    </button>
  );
}
