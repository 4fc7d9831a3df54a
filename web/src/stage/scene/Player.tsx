// One figure in a scene: how it comes on, stands and goes off, and the caption under it.

import { Vote } from "lucide-react";
import { useEffect, useState } from "react";
import type { Schema } from "../../api/client";
import type { Facing } from "../../art/look";
import { useCast } from "../../cast";
import { SECOND } from "../../clock";
import { useWords } from "../../words";
import en from "../en.json";
import { along, type Point } from "../geometry";
import type { Spot } from "../map/layout";
import { Puppet } from "../Puppet";
import type { Showing } from "../showing";
import { isMotionReduced, speechOf, strideOf } from "../time";
import type { Course } from "../useGlide";
import zh from "../zh.json";
import { type Stand, sideOf } from "./floor";
import css from "./SceneView.module.css";

/** In real milliseconds. */
const ENTRANCE = 900;

type Props = Showing & {
  figure: Schema["Figure"];
  site: Spot;
  stand: Stand;
  /** Whomever it is talking with. */
  towards: Point | undefined;
  gloom: number;
  isLit: boolean;
};

const heading = (side: number): Facing => (side < 0 ? "west" : "east");

export function Player({ figure, site, stand, towards, gloom, isLit, ...showing }: Props) {
  const say = useWords(en, zh);
  const { nameOf } = useCast();
  const { scene, time, chart, errors, frame, selected, onSelect } = showing;
  const { id, walk, status } = figure;
  const came = figure.trail.at(-1);
  const [isEntering, setEntering] = useState(() => {
    const isFresh = came && time.clock - came.left < Math.max(15 * SECOND, time.rate * 400);
    return !!isFresh && figure.alive && figure.in_sight && !isMotionReduced();
  });
  useEffect(() => {
    const entrance = setTimeout(setEntering, ENTRANCE, false);
    return () => clearTimeout(entrance);
  }, []);

  const wing = (side: number) => ({
    x: frame.width / 2 + side * (frame.width / 2 + stand.height * 0.2),
    y: stand.aisle,
  });
  let course: Course = { start: stand, end: stand, ms: 400 };
  let facing: Facing = towards && towards.x !== stand.x ? heading(towards.x - stand.x) : "south";
  let pose = figure.pose === "talk" && !speechOf(figure, time.clock) ? "idle" : figure.pose;
  if (walk) {
    const side = sideOf(site, chart.spots.get(walk.onward));
    const isPassing = came && Math.abs(walk.departs - came.left) < SECOND;
    const from = isPassing ? { ...along(wing(-side), stand, 0.55), y: stand.aisle } : stand;
    const { now, reached, ms } = strideOf(walk, time);
    course = { start: along(from, wing(side), now), end: along(from, wing(side), reached), ms, pace: time.rate };
    facing = heading(side);
  } else if (isEntering && came && figure.alive) {
    const side = sideOf(site, chart.spots.get(came.place));
    course = { start: wing(side), end: stand, ms: ENTRANCE };
    [facing, pose] = [heading(-side), "walk"];
  }

  const gesture = speechOf(figure, time.clock) && figure.gesture;
  const ballot = scene.ballots[id];
  return (
    <Puppet
      {...{ figure, course, facing, pose, gloom, isLit, onSelect }}
      height={stand.height}
      depth={walk || isEntering ? stand.aisle : stand.y}
      mark={errors.marks.get(id)}
      isSelected={id === selected}
    >
      <p className={css.caption} data-walking={!!walk} data-absent={!figure.alive || !figure.in_sight}>
        <b>{nameOf(id)}</b>
        <span>
          {gesture && <i>※ {gesture} · </i>}
          {walk && "→ "}
          {status}
        </span>
      </p>
      {ballot && (
        <span className={css.ballot} title={say("votes_for", { name: nameOf(ballot) })}>
          <Vote size={12} role="img" aria-label={say("votes_for", { name: "" })} />
          {nameOf(ballot)}
        </span>
      )}
    </Puppet>
  );
}
