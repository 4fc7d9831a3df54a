// A pocket watch, whose hands can be seen to turn back.

import type { CSSProperties } from "react";
import { HOUR } from "../clock";
import css from "./Interlude.module.css";

export function Watch({ clock, from = clock }: { clock: number; from?: number }) {
  const hand = (round: number) =>
    ({ "--at": `${(clock % round) / round}turn`, "--back": `${(from - clock) / round}turn` }) as CSSProperties;
  return (
    <svg className={css.watch} viewBox="-52 -70 104 122" aria-hidden="true" stroke="currentColor" strokeLinecap="round">
      <circle cy={-60} r={8} fill="none" strokeWidth={2} />
      <rect x={-5} y={-56} width={10} height={7} rx={2} fill="currentColor" />
      <circle r={48} fill="#14131a" strokeWidth={3} />
      <circle r={43} fill="none" strokeWidth={0.6} />
      {[...Array(12).keys()].map((hour) => (
        <path key={hour} d={hour % 3 ? "M0 -39v3" : "M0 -39v7"} transform={`rotate(${hour * 30})`} strokeWidth={1.6} />
      ))}
      <line y2={-21} strokeWidth={3.4} style={hand(12 * HOUR)} />
      <line y2={-33} strokeWidth={2} style={hand(HOUR)} />
      <circle r={2.5} fill="currentColor" />
    </svg>
  );
}
