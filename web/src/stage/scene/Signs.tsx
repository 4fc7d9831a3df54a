// The words about a scene: the place's name and what is in it, and the ways out.

import { ChevronDown, ChevronLeft, ChevronRight, Lock } from "lucide-react";
import { useState } from "react";
import { useCast } from "../../cast";
import { useLanguage, useWords } from "../../words";
import en from "../en.json";
import type { Spot } from "../map/layout";
import { signFor } from "../map/names";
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
    .filter((id) => id !== site.id)
    .flatMap((id) => chart.spots.get(id) ?? [])
    .sort((one, other) => sideOf(site, one) - sideOf(site, other) || one.x - other.x);
  const used = new Set(scene.figures.map(({ place, walk }) => place === site.id && walk?.onward));
  return (
    <nav className={css.exits} aria-label={say("exits")} data-keep-clear>
      {exits.map((exit) => {
        const side = sideOf(site, exit);
        const Arrow = side < 0 ? ChevronLeft : ChevronRight;
        return (
          <button
            key={exit.id}
            type="button"
            data-side={side}
            data-used={used.has(exit.id)}
            onClick={() => onVisit(exit.id)}
          >
            <Arrow size={13} aria-hidden />
            <span lang={lang}>{signFor(exit.name)}</span>
            {isLocked(scene, site.id, exit.id) && <Lock size={11} role="img" aria-label={say("locked")} />}
          </button>
        );
      })}
    </nav>
  );
}
