// A small illustrated card for each milestone so far, the newest first.

import { memo, useState } from "react";
import type { Schema } from "../../api/client";
import { Chibi } from "../../art/Chibi";
import { between } from "../../art/luck";
import { at, box, flat, lighter, picture, shifted } from "../../art/paint";
import { useCast } from "../../cast";
import type { ViewProps } from "../view";
import { EMBLEMS } from "./emblems";
import notes from "./Notes.module.css";
import css from "./Postcards.module.css";
import { useSay } from "./say";
import { CLOUD, countryOf, PEN, SUN, THINGS } from "./sketches";

const AT_FIRST = 8;

export function Postcards({ land, day }: ViewProps) {
  const say = useSay();
  const [showsAll, setShowsAll] = useState(false);
  const cards = day.postcards.map((card, number) => ({ ...card, number })).reverse();
  return (
    <section className={css.postcards}>
      <h2>{say("postcards")}</h2>
      {!cards.length && <p className={notes.nothing}>{say("no_postcards")}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <ol tabIndex={0} aria-label={say("postcards")}>
        {cards.slice(0, showsAll ? undefined : AT_FIRST).map((card) => (
          <Postcard key={card.number} land={land} {...card} />
        ))}
        {cards.length > AT_FIRST && (
          <li className={css.more}>
            <button type="button" onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? say("fewer") : say("older", { count: cards.length - AT_FIRST })}
            </button>
          </li>
        )}
      </ol>
    </section>
  );
}

type Props = Schema["Postcard"] & { land: Schema["Land"]; number: number };

const Postcard = memo(function Postcard({ land, number, turn, kind, text, who, square, sky }: Props) {
  const say = useSay();
  const { actorOf, setting } = useCast();
  const place = land.squares.find(({ id }) => id === (square ?? land.camp));
  const { colour, marks } = countryOf(land, place?.region);
  const found = kind === "discovery" && land.things.find(({ id }) => id === place?.thing);
  const isWet = sky === "rain";
  const art = [
    flat(isWet ? "#bcc8d8" : "#fbe7b8", box(0, 0, 200, 92)),
    shifted("translate(22 21) scale(.75)", isWet ? CLOUD : SUN),
    flat(lighter(colour, 0.35), `M0 62Q50 ${between(34, 56, number)} 100 58T200 52V92H0Z`),
    flat(colour, "M0 74Q90 62 200 74V92H0Z"),
    at(16, 78, marks[0]),
    at(184, 82, marks[1]),
    shifted(
      `translate(${who ? 124 : 100} 82) scale(${found ? 1.5 : 1.15})`,
      found ? THINGS[found.shape].whole : EMBLEMS[kind],
    ),
  ];
  return (
    <li className={css.postcard} style={{ rotate: `${between(-15, 15, number, "tilt") / 10}deg` }}>
      <svg viewBox="0 0 200 92" aria-hidden="true">
        {picture(art, PEN)}
        {who && (
          <g transform="translate(62 86) scale(.68)">
            <Chibi
              id={who}
              look={actorOf(who)?.look}
              pose={kind === "hurt" || kind === "disputed" ? "think" : "idle"}
            />
          </g>
        )}
      </svg>
      <small>{say("day", { turn })}</small>
      <h3>{say(`card_${kind}`)}</h3>
      <p lang={setting.lang}>{text}</p>
    </li>
  );
});
