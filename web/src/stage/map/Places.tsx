// The places of the map as buttons, with their names, head counts and locked doors.

import { Lock } from "lucide-react";
import { type CSSProperties, memo, useMemo } from "react";
import { useCast } from "../../cast";
import { useWords } from "../../words";
import en from "../en.json";
import type { Mark } from "../errors";
import { along, type Point } from "../geometry";
import { Seal } from "../Puppet";
import type { Showing } from "../showing";
import zh from "../zh.json";
import { type Crowd, figureHeightAt } from "./crowd";
import type { Spot } from "./layout";
import css from "./MapView.module.css";
import { NAME_DROP, namesOf, typeSizeAt } from "./names";

const placed = ({ x, y }: Point) => ({ "--x": x, "--y": y }) as CSSProperties;

type PlaceProps = {
  spot: Spot;
  /** Its name in lines, if there is room for it. */
  name: string | undefined;
  count: number;
  tally: "number" | "dot" | null;
  mark: Mark | undefined;
  onVisit: (place: string) => void;
};

const Place = memo(function Place({ spot, name, count, tally, mark, onVisit }: PlaceProps) {
  const say = useWords(en, zh);
  return (
    <button
      type="button"
      className={css.place}
      style={placed(spot)}
      aria-label={count ? say("place_with", { place: spot.name, count }) : spot.name}
      data-occupied={count > 0}
      onClick={() => onVisit(spot.id)}
    >
      <span className={css.name} data-hidden={name === undefined}>
        {name ?? spot.name}
      </span>
      {tally === "number" && <b className={css.count}>{count}</b>}
      {tally === "dot" && <b className={css.dot} style={{ scale: Math.min(2.4, 0.6 + Math.sqrt(count) / 3) }} />}
      {mark && <Seal mark={mark} />}
    </button>
  );
});

export function Places({ scene, chart, errors, onVisit, crowd, scale }: Showing & { crowd: Crowd; scale: number }) {
  const say = useWords(en, zh);
  const { lang } = useCast().setting;
  const { counts, uncounted } = crowd;
  const names = useMemo(() => {
    const height = figureHeightAt(scale);
    const figures = [...crowd.standers, ...crowd.haunts].map(({ at }) => ({
      x: at.x * scale - 0.3 * height,
      y: at.y * scale - height,
      width: 0.6 * height,
      height,
    }));
    return namesOf([...chart.spots.values()], scale, crowd.counts, figures);
  }, [chart, scale, crowd]);
  return (
    <div lang={lang} style={{ fontSize: typeSizeAt(scale), "--drop": NAME_DROP } as CSSProperties}>
      {[...chart.spots.values()].map((spot) => (
        <Place
          key={spot.id}
          {...{ spot, onVisit }}
          name={names.get(spot.id)?.lines.join("\n")}
          count={counts.get(spot.id) ?? 0}
          tally={!uncounted.has(spot.id) ? null : scale > 0.2 ? "number" : "dot"}
          mark={errors.marks.get(spot.id)}
        />
      ))}
      {scene.locked.map((ends) => {
        const [one, other] = ends.map((id) => chart.spots.get(id));
        if (!one || !other) return null;
        const label = say("locked_between", { one: one.name, other: other.name });
        return (
          <span key={ends.join(" ")} className={css.lock} style={placed(along(one, other, 0.5))} title={label}>
            <Lock strokeWidth={2.6} role="img" aria-label={label} />
          </span>
        );
      })}
    </div>
  );
}
