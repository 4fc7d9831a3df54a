// A world's first place, with some of its people.

import { memo } from "react";
import type { Schema } from "../api/client";
import { Backdrop } from "../art/Backdrop";
import { Chibi } from "../art/Chibi";
import { DAY, HOUR } from "../clock";

const MOST = 5;

export const Poster = memo(function Poster({ playbill }: { playbill: Schema["Playbill"] }) {
  const { first_place: place, cast, opens_at } = playbill;
  const shown = cast.slice(0, MOST);
  const hour = (opens_at % DAY) / HOUR;
  return (
    <svg viewBox="0 70 1000 540" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Backdrop
        id={place.id}
        scenery={place.scenery}
        outdoors={place.outdoors}
        daylight={hour >= 6 && hour < 18 ? 1 : 0}
        power
      />
      {shown.map(({ id, look }, index) => {
        const fromMiddle = index - (shown.length - 1) / 2;
        return (
          <g key={id} transform={`translate(${500 + fromMiddle * 178} ${582 - Math.abs(fromMiddle) * 14}) scale(2.35)`}>
            <Chibi id={id} look={look} />
          </g>
        );
      })}
    </svg>
  );
});
