// The journal's map of one day: the land, its names, the weather and who went where.

import { useMemo } from "react";
import type { Schema } from "../../api/client";
import { colourOf } from "../../art/look";
import { at, darker, picture, shifted } from "../../art/paint";
import { useCast } from "../../cast";
import type { ViewProps } from "../view";
import { extentOf, Ground, middleOf, SIDE } from "./Ground";
import css from "./Journal.module.css";
import { Rain } from "./Rain";
import { useSay } from "./say";
import { countryOf, FIRE, hut, PEN } from "./sketches";
import { Walker } from "./Walker";

const MARGIN = { x: 14, y: 34 };
const CAMP = picture(
  [
    shifted("translate(-19 -8) scale(.45)", hut("#e0b85e")),
    shifted("translate(20 -11) scale(.4)", hut("#d2a552")),
    at(0, 16, shifted("scale(.7)", FIRE)),
  ],
  PEN,
);

/** In the margin that a region touches, or else across its middle. */
function labelOf(land: Schema["Land"], region: string) {
  const { down } = extentOf(land);
  const own = land.squares.filter((square) => square.region === region);
  const rows = own.map(({ y }) => y);
  const row = [0, down - 1].find((edge) => rows.includes(edge)) ?? rows[rows.length >> 1] ?? 0;
  const along = own.filter(({ y }) => y === row).map((square) => middleOf(square).x);
  const y = row === 0 ? -13 : row === down - 1 ? down * SIDE + 26 : (row + 0.5) * SIDE;
  return along.length ? { x: (Math.min(...along) + Math.max(...along)) / 2, y } : null;
}

export function Chart({ land, day, lasts, selected, onSelect }: ViewProps) {
  const say = useSay();
  const { actorOf, setting } = useCast();
  const { across, down } = extentOf(land);
  const [width, height] = [across * SIDE + 2 * MARGIN.x, down * SIDE + 2 * MARGIN.y];
  const viewBox = `${-MARGIN.x} ${-MARGIN.y} ${width} ${height}`;
  const middles = useMemo(() => new Map(land.squares.map((square) => [square.id, middleOf(square)])), [land]);
  const camp = middles.get(land.camp) ?? { x: 0, y: 0 };
  const chosen = day.foragers.find(({ id }) => id === selected);
  const seen = [...new Set((chosen ? [chosen] : day.foragers).flatMap(({ seen }) => seen))].sort();

  const present = day.foragers.filter(({ present }) => present);
  const walkers = present
    .map((forager, index) => {
      const fromMiddle = index - (present.length - 1) / 2;
      const home = { x: camp.x + fromMiddle * 29, y: camp.y + 56 - Math.abs(fromMiddle) * 11 };
      const there = forager.outing && middles.get(forager.outing.square);
      const company = present.filter(({ outing }) => outing?.square === forager.outing?.square);
      // Alone, it stands beside the thing and not in front of it.
      const beside = company.length > 1 ? (company.indexOf(forager) - (company.length - 1) / 2) * 36 : -21;
      return { forager, home, spot: there ? { x: there.x + beside, y: there.y + 34 } : home };
    })
    .sort((one, other) => one.spot.y - other.spot.y);

  // Two sheets, so that the walking does not repaint the land.
  return (
    <div className={css.chart} style={{ aspectRatio: width / height }}>
      <svg viewBox={viewBox} role="img" aria-label={say("map", { seen: seen.length, all: land.squares.length })}>
        <Ground land={land} seen={seen.join("\n")} bare={day.bare.join("\n")} />
        {land.regions.map(({ id, name }) => {
          const place = labelOf(land, id);
          return (
            place && (
              <text
                key={id}
                {...place}
                className={css.region}
                fill={darker(countryOf(land, id).colour, 0.55)}
                lang={setting.lang}
              >
                {name}
              </text>
            )
          );
        })}
      </svg>
      <svg viewBox={viewBox} aria-hidden="true">
        {walkers.map(
          ({ forager: { id, outing }, home, spot }) =>
            outing && (
              <path
                key={id}
                className={css.trail}
                d={`M${home.x} ${home.y}L${spot.x} ${spot.y}`}
                stroke={darker(colourOf(id, actorOf(id)?.look), 0.35)}
              />
            ),
        )}
        <g transform={`translate(${camp.x} ${camp.y})`}>{CAMP}</g>
        {walkers.map((walker) => {
          const { id, name } = walker.forager;
          return (
            // biome-ignore lint/a11y/noStaticElementInteractions: each forager's card does the same by keyboard
            <g key={id} cursor="pointer" onClick={() => onSelect(id === selected ? null : id)}>
              <title>{name}</title>
              <Walker key={day.turn} {...walker} lasts={lasts} isSelected={id === selected} />
            </g>
          );
        })}
      </svg>
      {day.sky === "rain" && <Rain />}
    </div>
  );
}
