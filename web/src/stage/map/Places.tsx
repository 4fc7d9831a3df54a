// The places of the map as buttons, with their names, head counts and locked doors.

import { Lock } from "lucide-react";
import { type CSSProperties, memo, useMemo } from "react";
import { useCast } from "../../cast";
import { useWords } from "../../words";
import en from "../en.json";
import type { Mark } from "../errors";
import { along, nearestIn, type Point } from "../geometry";
import { Seal } from "../Puppet";
import type { Showing } from "../showing";
import zh from "../zh.json";
import { type Crowd, figureHeightAt } from "./crowd";
import type { Spot } from "./layout";
import css from "./MapView.module.css";
import { NAME_DROP, NAME_RISE, namesOf, signFor, typeSizeAt } from "./names";

const placed = ({ x, y }: Point) => ({ "--x": x, "--y": y }) as CSSProperties;

/** On the wall of whichever has fewer ways in, where it hides no name. */
function doorBetween(one: Spot, other: Spot): Point {
  const { x, y } = one.adjacent.length < other.adjacent.length ? one : other;
  return nearestIn({ x: x - 40, y: y - 34, width: 80, height: 52 }, along(one, other, 0.5));
}

type PlaceProps = {
  spot: Spot;
  /** Its name in lines, if there is room for it. */
  name: string | undefined;
  isAbove: boolean | undefined;
  count: number;
  mark: Mark | undefined;
  onVisit: (place: string) => void;
};

const Place = memo(function Place({ spot, name, isAbove, count, mark, onVisit }: PlaceProps) {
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
      <span className={css.name} data-above={isAbove} data-hidden={name === undefined}>
        {name ?? signFor(spot.name)}
      </span>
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
    <div lang={lang} style={{ fontSize: typeSizeAt(scale), "--drop": NAME_DROP, "--rise": NAME_RISE } as CSSProperties}>
      {[...chart.spots.values()].map((spot) => (
        <Place
          key={spot.id}
          {...{ spot, onVisit }}
          name={names.get(spot.id)?.lines.join("\n")}
          isAbove={names.get(spot.id)?.isAbove}
          count={counts.get(spot.id) ?? 0}
          mark={errors.marks.get(spot.id)}
        />
      ))}
      {[...uncounted].map((spot) => {
        const count = counts.get(spot.id) ?? 0;
        return (
          <b
            key={spot.id}
            className={css.count}
            style={{ ...placed(spot), "--count": count } as CSSProperties}
            data-small={scale < 0.4}
            aria-hidden
          >
            {count}
          </b>
        );
      })}
      {scene.locked.map((ends) => {
        const [one, other] = ends.map((id) => chart.spots.get(id));
        if (!one || !other) return null;
        const label = say("locked_between", { one: one.name, other: other.name });
        return (
          <span key={ends.join(" ")} className={css.lock} style={placed(doorBetween(one, other))} title={label}>
            <Lock strokeWidth={2.6} role="img" aria-label={label} />
          </span>
        );
      })}
    </div>
  );
}
