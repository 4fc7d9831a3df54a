// The small figures on the map.

import { MessageCircleMore } from "lucide-react";
import { useCast } from "../../cast";
import { gloomOf } from "../daylight";
import { along, clamp, facingOf, type Point } from "../geometry";
import { GoldGhost, Puppet } from "../Puppet";
import type { Showing } from "../showing";
import { speechOf, strideOf } from "../time";
import { type Crowd, figureHeightAt, type Stander, type Walker } from "./crowd";
import css from "./MapView.module.css";

export function Folk(props: Showing & { crowd: Crowd; scale: number; origin: Point }) {
  const { scene, time, light, chart, errors, frame, selected, onSelect, crowd, scale, origin } = props;
  const { nameOf, setting } = useCast();
  const height = figureHeightAt(scale);
  // Two tags would cover each other and the places' names. Every walker has its line and its flag.
  const tagged = (selected ?? scene.eyes) ? undefined : crowd.walkers.find(({ isLeading }) => isLeading);
  const depthOf = (y: number) => 100 + y - chart.bounds.y;

  function movementOf(one: Stander | Walker) {
    if ("at" in one) return { course: { start: one.at, end: one.at, ms: 260 }, facing: "south" as const };
    const { now, reached, ms } = strideOf(one.walk, time);
    const [start, end] = [along(one.from, one.to, now), along(one.from, one.to, reached)];
    return { course: { start, end, ms, pace: time.rate }, facing: facingOf(one.from, one.to) };
  }

  // In one order whoever walks, since a figure that is moved in the page loses the focus.
  const everyone = [...crowd.standers, ...crowd.walkers].sort((a, b) => (a.figure.id < b.figure.id ? -1 : 1));
  return (
    <div className={css.folk} lang={setting.lang}>
      {everyone.map((one) => {
        const { figure, spot } = one;
        const { course, facing } = movementOf(one);
        const [isSelected, isTagged] = [figure.id === selected, tagged === one];
        // A tag leans towards the middle, and so stays in the frame.
        const across = clamp((origin.x + spot.x * scale) / frame.width, 0.1, 0.9);
        return (
          <Puppet
            key={figure.id}
            {...{ figure, course, facing, height, isSelected, onSelect }}
            depth={depthOf(course.start.y) + (isSelected || isTagged ? 400 : 0)}
            pose={figure.pose}
            gloom={gloomOf(spot, light.daylight, scene.blackout)}
            isLit
            mark={errors.marks.get(figure.id)}
          >
            {speechOf(figure, time.clock) && <MessageCircleMore className={css.talking} aria-hidden />}
            <span
              className={css.tag}
              style={{ translate: `${-100 * across}%` }}
              data-shown={isSelected || isTagged || figure.id === scene.eyes}
              aria-hidden
            >
              <b>{nameOf(figure.id)}</b> {figure.walk && "→ "}
              {figure.status}
            </span>
          </Puppet>
        );
      })}
      {crowd.haunts.map(({ ghost, at }) => (
        <GoldGhost key={ghost.id} {...{ ghost, at, height }} depth={depthOf(at.y)} />
      ))}
    </div>
  );
}
