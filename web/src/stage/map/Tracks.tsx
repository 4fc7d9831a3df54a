// The lines on the map: where people have been, where they are going, and how far a believer is out.

import { useId } from "react";
import { colourOf } from "../../art/look";
import { between } from "../../art/luck";
import { useCast } from "../../cast";
import { MINUTE } from "../../clock";
import { along, arc, distance, lineThrough, type Point, plus } from "../geometry";
import { strideOf, type Time } from "../time";
import { useGlide } from "../useGlide";
import type { Crowd, Stander, Walker } from "./crowd";
import { Sheet } from "./Land";
import type { Chart } from "./layout";

const TRAIL_FADES = 10 * MINUTE;

/** `pixel` is the size of one in the chart's units. */
type Pen = { chart: Chart; time: Time; pixel: number };

function useColour(who: string) {
  return colourOf(who, useCast().actorOf(who)?.look);
}

function Trail({ one: { figure, spot }, chart, time, pixel }: Pen & { one: Stander | Walker }) {
  const aside = { x: between(-7, 7, figure.id, "x"), y: between(3, 15, figure.id, "y") };
  const stops = [...figure.trail.map(({ place }) => chart.spots.get(place)), spot];
  return (
    <g stroke={useColour(figure.id)} strokeWidth={3.4 * pixel} strokeDasharray={`0.1 ${6 * pixel}`}>
      {figure.trail.map(({ place, left }, index) => {
        const [from, to] = [stops[index], stops[index + 1]];
        const fresh = Math.max(0, 1 - (time.clock - left) / TRAIL_FADES) ** 2;
        const d = from && to && lineThrough(plus(from, aside), plus(to, aside));
        return <path key={`${place} ${left}`} d={d} opacity={fresh.toFixed(1)} />;
      })}
    </g>
  );
}

const drawnTo = ({ x }: Point) => ({ strokeDashoffset: String(1 - x) });

function Leg({ walker: { figure, walk, from, to }, chart, time, pixel }: Pen & { walker: Walker }) {
  const { now, reached, ms } = strideOf(walk, time);
  const course = { start: { x: now, y: 0 }, end: { x: reached, y: 0 }, ms, pace: time.rate };
  const colour = useColour(figure.id);
  const site = chart.spots.get(walk.goal);
  const goal = site && walk.goal !== walk.onward ? plus(site, { x: between(-22, 22, figure.id), y: 12 }) : to;
  return (
    <g stroke={colour}>
      <path
        d={lineThrough(from, to) + (goal === to ? "" : arc(to, goal))}
        strokeWidth={1.8 * pixel}
        strokeDasharray={`${5 * pixel} ${5 * pixel}`}
      />
      <path
        ref={useGlide<SVGPathElement>(course, drawnTo)}
        d={lineThrough(from, to)}
        pathLength={1}
        strokeDasharray="1 2"
        strokeWidth={3.6 * pixel}
      />
      <g transform={`translate(${goal.x} ${goal.y}) scale(${pixel})`}>
        <ellipse rx={7} ry={3.5} strokeWidth={1.6} />
        <path d="M0 0V-21L13 -16L0 -11" fill={colour} stroke="#0d0f15" strokeWidth={1.4} />
      </g>
    </g>
  );
}

export function Tracks({ crowd, selected, ...pen }: Pen & { crowd: Crowd; selected: string | null }) {
  const { standers, walkers, haunts, isCrowded } = crowd;
  const { chart, pixel } = pen;
  const head = useId();
  const trailing = [...standers, ...walkers].filter(({ figure }) => !isCrowded || figure.id === selected);
  return (
    <Sheet chart={chart}>
      {trailing.map((one) => (
        <Trail key={one.figure.id} one={one} {...pen} />
      ))}
      {walkers.map((walker) => (
        <Leg key={`${walker.figure.id} ${walker.walk.departs}`} walker={walker} {...pen} />
      ))}
      <marker id={head} viewBox="-6 -4 8 8" markerWidth={5} markerHeight={5} orient="auto">
        <path d="M-6 -4L2 0L-6 4Z" fill="var(--gold)" />
      </marker>
      {haunts.map(({ ghost, at }) => {
        const believed = standers.find(({ figure }) => figure.id === ghost.id)?.at;
        if (!believed) return null;
        const d = arc(believed, along(at, believed, Math.min(0.3, (14 * pixel) / distance(at, believed))));
        return (
          <g key={ghost.id}>
            <path d={d} stroke="#0d0f15" strokeOpacity={0.55} strokeWidth={4.6 * pixel} />
            <path d={d} stroke="#f0583a" strokeWidth={2.2 * pixel} markerEnd={`url(#${head})`} />
            <ellipse
              cx={believed.x}
              cy={believed.y}
              rx={11 * pixel}
              ry={5 * pixel}
              stroke="#f0583a"
              strokeWidth={2 * pixel}
            />
          </g>
        );
      })}
    </Sheet>
  );
}
