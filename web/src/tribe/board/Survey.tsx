// The map: regions and things, who has seen each square, and who went where today.

import type { Schema } from "../../api/client";
import { Face } from "../../art/Face";
import { type Art, at, cut, disc, flat, line, picture } from "../../art/paint";
import { useCast } from "../../cast";
import type { ViewProps } from "../view";
import { called } from "../wording";
import { Note, Panel, Portrait, useSay, useTint } from "./parts";
import css from "./Survey.module.css";

const SIDE = 44;
const INK = { edge: "#0d0f15", width: 2.5 };
const GROUNDS = ["#2c4a48", "#3d4468", "#54482f", "#533846"];
const FIRE = [
  line("#a5805a", 3, "M-9 10L9 6M-9 6L9 10"),
  cut("#f27a5f", "M0 -12Q12 2 5 6H-5Q-11 0 -4 -5Q-1 -4 0 -12Z"),
];
const SIGNS: Record<Schema["Resource"]["shape"], Art> = {
  berries: [
    cut("#ea6a70", disc(-4.5, 4, 4), disc(4.5, 4, 4), disc(0, -3, 4)),
    flat("#8fc98a", "M0 -7q2 -6 8 -4q-2 5 -8 4Z"),
  ],
  crystal: [cut("#a9c8f5", "M0 -11L7 -2L4 9H-4L-7 -2Z"), flat("#6f8fd6", "M0 -11L7 -2L4 9H0Z")],
  moss: [
    cut("#8fc46a", "M-11 7Q-12 -2 -5 -1Q0 -10 5 -2Q12 -2 11 7Z"),
    flat("#e2f0b0", disc(-4, 3, 1), disc(1, -1, 1), disc(5, 3, 1)),
  ],
};

const groundOf = (land: Schema["Land"], region: string) =>
  GROUNDS[land.regions.findIndex(({ id }) => id === region) % GROUNDS.length];

const middle = ({ x, y }: Schema["Square"]) => [(x + 0.5) * SIDE, (y + 0.5) * SIDE] as const;

export function Survey({ land, day, selected }: Pick<ViewProps, "land" | "day" | "selected">) {
  const say = useSay();
  const tint = useTint();
  const { actorOf } = useCast();
  const squares = new Map(land.squares.map((square) => [square.id, square]));
  const [width, height] = (["x", "y"] as const).map((way) => Math.max(...land.squares.map((each) => each[way])) + 1);
  const camp = squares.get(land.camp);
  const present = day.foragers.filter((forager) => forager.present);
  const watched = day.foragers.filter(({ id }) => selected === null || id === selected);
  const pip = (SIDE - 8) / day.foragers.length;
  const walks = present.flatMap(({ id, outing }) => {
    const square = outing && squares.get(outing.square);
    return square ? [{ id, square }] : [];
  });
  const sky = called(day.sky, land.skies);
  return (
    <Panel area="map" title={say("map")} about={say("today", { turn: day.turn, sky })}>
      <svg
        className={css.map}
        role="img"
        aria-label={say("map_about")}
        viewBox={`0 0 ${(width ?? 0) * SIDE} ${(height ?? 0) * SIDE}`}
      >
        {land.squares.map((square) => {
          const isKnown = day.secrets !== null || day.foragers.some(({ seen }) => seen.includes(square.id));
          const thing = isKnown ? land.things.find(({ id }) => id === square.thing) : undefined;
          const isSeen = square === camp || watched.some(({ seen }) => seen.includes(square.id));
          return (
            <g
              key={square.id}
              transform={`translate(${square.x * SIDE} ${square.y * SIDE})`}
              opacity={isSeen ? 1 : 0.35}
            >
              <title>{[square.name, thing?.name].filter(Boolean).join(" · ")}</title>
              <rect x={1} y={1} width={SIDE - 2} height={SIDE - 2} rx={3} fill={groundOf(land, square.region)} />
              <g opacity={day.bare.includes(square.id) ? 0.3 : 1}>
                {picture(at(SIDE / 2, 19, square === camp ? FIRE : thing && SIGNS[thing.shape]), INK)}
              </g>
              {day.foragers.map(
                ({ id, seen }, index) =>
                  seen.includes(square.id) && (
                    <circle
                      key={id}
                      className={css.pip}
                      style={tint(id)}
                      cx={4 + (index + 0.5) * pip}
                      cy={37}
                      r={2.3}
                    />
                  ),
              )}
            </g>
          );
        })}
        {camp &&
          walks.map(({ id, square }) => (
            <path key={id} className={css.walk} style={tint(id)} d={`M${middle(camp)}L${middle(square)}`} />
          ))}
        {walks.map((walk) => {
          const place = walks.filter(({ square }) => square === walk.square).indexOf(walk);
          const { x, y } = walk.square;
          return (
            <g
              key={walk.id}
              transform={`translate(${x * SIDE + ((place * 12) % 36)} ${y * SIDE + Math.floor(place / 3) * 14})`}
            >
              <circle className={css.pip} style={tint(walk.id)} cx={10} cy={10} r={12.5} />
              <Face id={walk.id} look={actorOf(walk.id)?.look} size={20} />
            </g>
          );
        })}
      </svg>
      <ul className={css.legend}>
        {land.regions.map(({ id, name }) => (
          <li key={id}>
            <i style={{ background: groundOf(land, id) }} />
            {name}
          </li>
        ))}
        {land.things.map(({ id, name, shape }) => (
          <li key={id}>
            <svg aria-hidden="true" viewBox="-12 -12 24 24">
              {picture(SIGNS[shape], INK)}
            </svg>
            {name}
          </li>
        ))}
      </ul>
      <Note>{say("map_key")}</Note>
      {day.turn > 0 && (
        <ul className={css.outings}>
          {present.map(({ id, name, outing }) => (
            <li key={id}>
              <Portrait id={id} size={16} />
              <span data-harm={outing !== null && outing.gain < 0}>{outing?.text ?? say("rested", { name })}</span>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
