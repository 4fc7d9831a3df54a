// The tribe's day as two pages of a field journal.

import { picture } from "../../art/paint";
import type { ViewProps } from "../view";
import { called } from "../wording";
import { Chart } from "./Chart";
import { Foragers, Pack } from "./Foragers";
import css from "./Journal.module.css";
import { Knowledge, News } from "./Notes";
import { Postcards } from "./Postcards";
import { useSay } from "./say";
import { CLOUD, PEN, SUN, THINGS } from "./sketches";
import { Village } from "./Village";

export function Journal(props: ViewProps) {
  const say = useSay();
  const { land, day, selected, onSelect } = props;
  const chosen = day.foragers.find(({ id }) => id === selected);
  return (
    <div className={css.journal}>
      <div className={css.left}>
        <header className={css.dateline}>
          <h2>{day.turn ? say("day", { turn: day.turn }) : say("card_birth")}</h2>
          <svg viewBox="-23 -23 46 46" aria-hidden="true">
            {picture(day.sky === "rain" ? CLOUD : SUN, PEN)}
          </svg>
          <p>
            {called(day.sky, land.skies)}
            {chosen && <small>{say("as_seen_by", { name: chosen.name })}</small>}
          </p>
          <ul>
            {land.things.map(({ id, name, shape }) => (
              <li key={id}>
                <svg viewBox="-25 -42 50 50" aria-hidden="true">
                  {picture(THINGS[shape].whole, PEN)}
                </svg>
                {name}
              </li>
            ))}
          </ul>
        </header>
        <Chart {...props} />
        <Foragers {...props} />
      </div>
      <div className={css.right} data-packed={chosen !== undefined}>
        <Village {...props} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <div key={selected} className={css.notes} tabIndex={0}>
          {chosen && <Pack forager={chosen} day={day} onClose={() => onSelect(null)} />}
          <News day={day} />
          <Knowledge day={day} />
        </div>
        <Postcards {...props} />
      </div>
    </div>
  );
}
