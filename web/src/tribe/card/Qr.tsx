// A QR code, drawn from its rows of 0 and 1.

import { box } from "../../art/paint";

const QUIET = 4;

export function Qr({ rows, label }: { rows: string[]; label: string }) {
  const side = rows.length + 2 * QUIET;
  const runs = rows.flatMap((row, y) => [...row.matchAll(/1+/g)].map((run) => box(run.index, y, run[0].length, 1)));
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`${-QUIET} ${-QUIET} ${side} ${side}`}
      shapeRendering="crispEdges"
      // A whole number of pixels to a module keeps them all the same size.
      style={{ width: `round(down, 100%, ${side}px)` }}
    >
      <path d={box(-QUIET, -QUIET, side, side)} fill="#fff" />
      <path d={runs.join("")} fill="#000" />
    </svg>
  );
}
