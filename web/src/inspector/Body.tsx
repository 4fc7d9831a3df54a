// A curve for each need of the body, from the start of the run to the moment on screen.

import { type PointerEvent, useState } from "react";
import { http, type Schema } from "../api/client";
import { Fetched } from "../ui/states";
import css from "./Now.module.css";
import { Note, percent, useSay, useWhen } from "./parts";
import { useAsOf } from "./useAsOf";

const USUAL = ["fatigue", "hunger", "fear"] as const;

export function Body({ who }: { who: string }) {
  const body = useAsOf(["body", who], {}, (query) =>
    http.GET("/api/agent/{id}/body", { params: { path: { id: who }, query } }),
  );
  return <Fetched query={body}>{(curves) => <Curves {...curves} />}</Fetched>;
}

function Curves({ times, clocks, needs }: Schema["BodyCurves"]) {
  const say = useSay();
  const when = useWhen();
  const [pointed, setPointed] = useState<number | null>(null);
  const span = times.at(-1) || 1;
  const across = times.map((time) => (100 * time) / span);
  const index = pointed === null ? times.length - 1 : across.findLastIndex((x) => x <= pointed);
  const felt = needs.filter(({ levels }) => levels.some(Boolean));

  function point(event: PointerEvent) {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    setPointed(Math.max(0, (100 * (event.clientX - left)) / width));
  }

  if (felt.length === 0) return <Note>{say("no_needs")}</Note>;
  return (
    <div className={css.curves} onPointerMove={point} onPointerLeave={() => setPointed(null)}>
      {felt.map(({ id, name, levels }) => {
        const usual = USUAL.find((need) => need === id);
        const label = usual ? say(`need_${usual}`) : (name ?? id.replaceAll("_", " "));
        const heights = levels.map((level) => (100 - 100 * level).toFixed(1));
        const line = [...heights.map((y, at) => `${across[at]?.toFixed(2)},${y}`), `100,${heights.at(-1)}`].join(" ");
        return (
          <figure key={id} data-need={usual}>
            <figcaption>
              <span>{label}</span> <b>{percent(levels[index] ?? 0)}</b>
            </figcaption>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img">
              <title>{say("curve", { need: label, most: percent(Math.max(...levels)) })}</title>
              <polygon points={`0,100 ${line} 100,100`} />
              <polyline points={line} />
              {pointed !== null && <path d={`M${across[index]} 0V100`} />}
            </svg>
          </figure>
        );
      })}
      <p>
        <time>{when(clocks[0] ?? 0)}</time>
        {pointed !== null && <b>{when(clocks[index] ?? 0)}</b>}
        <time>{when(clocks.at(-1) ?? 0)}</time>
      </p>
    </div>
  );
}
