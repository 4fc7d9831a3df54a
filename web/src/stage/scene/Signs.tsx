// The words about a scene: the place's name and what is in it, and the ways out.

import { ChevronDown, ChevronLeft, ChevronRight, Lock } from "lucide-react";
import { useState } from "react";
import { useCast } from "../../cast";
import { useLanguage, useWords } from "../../words";
import en from "../en.json";
import { distance } from "../geometry";
import type { Spot } from "../map/layout";
import { isLocked, type Showing } from "../showing";
import zh from "../zh.json";
import { sideOf } from "./floor";
import css from "./Signs.module.css";

export function Plaque({ scene, site, isTight }: Pick<Showing, "scene"> & { site: Spot; isTight: boolean }) {
  const say = useWords(en, zh);
  const reader = useLanguage().lang;
  const { lang } = useCast().setting;
  const [wanted, setWanted] = useState<boolean>();
  const description = scene.descriptions[site.id];
  const things = scene.things.filter(({ place }) => place === site.id).map(({ name }) => name);
  const hasMore = !!description || things.length > 0;
  const isOpen = hasMore && (wanted ?? !isTight);
  return (
    <header className={css.plaque} lang={lang} data-open={isOpen} data-keep-clear>
      <h2>
        <span>{site.name}</span>
        {hasMore && (
          <button type="button" aria-label={say("about")} aria-expanded={isOpen} onClick={() => setWanted(!isOpen)}>
            <ChevronDown size={15} aria-hidden />
          </button>
        )}
      </h2>
      {isOpen && description && <p>{description}</p>}
      {isOpen && things.length > 0 && (
        <p className={css.things}>
          <span lang={reader}>{say("things")}</span> {things.join(" · ")}
        </p>
      )}
    </header>
  );
}

export function Exits({ scene, chart, site, onVisit }: Showing & { site: Spot }) {
  const say = useWords(en, zh);
  const { lang } = useCast().setting;
  const exits = site.adjacent
    .flatMap((id) => chart.spots.get(id) ?? [])
    .sort((one, other) => distance(site, one) - distance(site, other));
  const used = new Set(scene.figures.map(({ place, walk }) => place === site.id && walk?.onward));
  return (
    <nav className={css.exits} aria-label={say("exits")} data-keep-clear>
      {[-1, 1].map((side) => (
        <div key={side} data-side={side}>
          {exits
            .filter((exit) => sideOf(site, exit) === side)
            .map(({ id, name }) => {
              const Arrow = side < 0 ? ChevronLeft : ChevronRight;
              return (
                <button key={id} type="button" data-used={used.has(id)} onClick={() => onVisit(id)}>
                  <Arrow size={13} aria-hidden />
                  <span lang={lang}>{name}</span>
                  {isLocked(scene, site.id, id) && <Lock size={11} role="img" aria-label={say("locked")} />}
                </button>
              );
            })}
        </div>
      ))}
    </nav>
  );
}
