// The set of a scene, in a box of 1000 by 620 that bleeds past every edge. Figures stand from y = 380 to 600.

import { memo, useId } from "react";
import type { Scenery } from "./look";
import { luck, pick } from "./luck";
import { type Art, box, bright, flat, mix, picture, shifted } from "./paint";
import { EXTERIORS, PLAIN_GROUND } from "./set/exteriors";
import { DYES, type Setting } from "./set/kit";
import type { Exterior, Interior } from "./set/plan";
import { PREMISES } from "./set/premises";
import { RAILWAY } from "./set/railway";
import { PLAIN_ROOM, ROOMS } from "./set/rooms";
import { ground, room } from "./set/shell";
import { heavens, skyColours } from "./set/sky";

type Props = {
  id: string;
  scenery?: string | null;
  outdoors: boolean;
  daylight: number;
  weather?: string | null;
  power: boolean;
};

const PLANS: Record<Scenery, Interior | Exterior> = { ...ROOMS, ...PREMISES, ...EXTERIORS, ...RAILWAY };
const SETS = new Map(Object.entries(PLANS));
const BACK_ROW = 372;
/** A set is repainted only when the light has moved on by one of this many steps. */
const SHADES = 16;

function scene(set: Interior | Exterior, setting: Setting): Art {
  const { seed } = setting;
  const pieces = set.pieces.map(([piece, x, y = BACK_ROW, scale = 1], index) =>
    shifted(`translate(${x} ${y}) scale(${scale})`, piece({ ...setting, seed: `${seed}/${index}` })),
  );
  let back: Art;
  if ("wall" in set) {
    const [pattern, ...colours] = set.wall;
    back = room(pattern, pick(colours, seed, "wall"), setting);
  } else back = heavens(setting, !set.coastal);
  return shifted(luck(seed, "flip") < 0.5 ? "" : "matrix(-1 0 0 1 1000 0)", back, ground(...set.floor), pieces);
}

const Painted = memo(function Painted({ id, scenery, outdoors, daylight, weather, power }: Props) {
  const own = useId();
  const set = SETS.get(scenery ?? "") ?? (outdoors ? PLAIN_GROUND : PLAIN_ROOM);
  const stormy = weather === "storm";
  const wet = stormy || weather === "rain";
  const overcast = wet || weather === "fog";
  const setting = {
    seed: id,
    daylight,
    power,
    stormy,
    wet,
    overcast,
    cloth: pick(DYES, id, "cloth"),
    sky: `url(#${own}sky)`,
    glow: `url(#${own}glow)`,
  };
  const [zenith, horizon] = skyColours(setting);
  const dusk = 0.55 * (1 - daylight) + (overcast ? 0.14 * daylight : 0);
  const light = "wall" in set ? undefined : (colour: string) => mix(colour, "#1c2650", dusk);
  const wings = bright(flat(`url(#${own}wings)`, box(-200, -250, 1400, 1050)));
  return (
    <g>
      <linearGradient id={`${own}sky`} x2="0" y2="1">
        <stop offset="0.3" stopColor={zenith} />
        <stop offset="0.92" stopColor={horizon} />
      </linearGradient>
      <radialGradient id={`${own}glow`}>
        <stop stopColor="#ffd488" stopOpacity={0.6 - 0.25 * daylight} />
        <stop offset="0.4" stopColor="#ffbc60" stopOpacity={0.2 - 0.08 * daylight} />
        <stop offset="1" stopColor="#ffb050" stopOpacity="0" />
      </radialGradient>
      <radialGradient id={`${own}wings`} cy="0.54">
        <stop offset="0.35" stopColor="#120c20" stopOpacity="0" />
        <stop offset="1" stopColor="#120c20" stopOpacity={light ? 0.3 : 0.6} />
      </radialGradient>
      {picture([scene(set, setting), wings], { edge: "#1e142699", width: 3, light })}
    </g>
  );
});

export const Backdrop = memo(function Backdrop(props: Props) {
  return <Painted {...props} daylight={Math.round(props.daylight * SHADES) / SHADES} />;
});
