// What lies over the whole picture: twilight, rain, fog and lightning.

import { memo, useId } from "react";
import { between } from "../art/luck";
import { row } from "../art/paint";
import type { Light } from "./daylight";
import css from "./Sky.module.css";

const TILE = 240;

function Rain({ drops, length, className }: { drops: number; length: number; className?: string }) {
  const id = useId();
  const streaks = row(
    drops,
    (drop) => `M${between(1, TILE - 1, drop, length, "x")} ${between(0, TILE - length, drop, length, "y")}v${length}`,
  );
  return (
    <div className={className}>
      <svg width="100%" height="100%" aria-hidden="true">
        <pattern id={id} width={TILE} height={TILE} patternUnits="userSpaceOnUse">
          <path d={streaks} stroke="#c9d8f2" strokeLinecap="round" />
        </pattern>
        <rect width="100%" height="100%" fill={`url(#${id})`} />
      </svg>
    </div>
  );
}

type Props = { weather: string | undefined; part: Light["part"]; outdoors: boolean };

export const Sky = memo(function Sky({ weather, part, outdoors }: Props) {
  const isStormy = weather === "storm";
  return (
    <div className={css.sky} data-part={outdoors ? part : undefined}>
      {outdoors && (isStormy || weather === "rain") && (
        <div className={css.rain} data-stormy={isStormy}>
          <Rain className={css.far} drops={isStormy ? 30 : 18} length={13} />
          <Rain className={css.near} drops={isStormy ? 9 : 5} length={27} />
        </div>
      )}
      {outdoors && weather === "fog" && <div className={css.fog} />}
      {isStormy && <div className={css.lightning} />}
    </div>
  );
});
