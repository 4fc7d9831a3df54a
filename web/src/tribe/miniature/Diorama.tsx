// The scene, put together and kept in time. It is drawn only while something moves or changes.

import { Canvas, useFrame, useThree } from "@react-three/fiber";
import { type RefObject, useEffect, useMemo, useRef, useState } from "react";
import { PCFShadowMap } from "three";
import { colourOf } from "../../art/look";
import { useCast } from "../../cast";
import type { Size } from "../../stage/geometry";
import { isMotionReduced } from "../../stage/time";
import { useWords } from "../../words";
import type { ViewProps } from "../view";
import { Country } from "./Country";
import en from "./en.json";
import { errandsOf, HOURS } from "./errands";
import { type Crowns, Figure, Tellings } from "./Folk";
import { Rig, type Shot } from "./Rig";
import { surveyOf } from "./survey";
import { Pins, signposts, Tags } from "./Tags";
import { Village } from "./Village";
import { Weather } from "./Weather";
import zh from "./zh.json";

const CAMERA = { fov: 26, near: 0.5, far: 300 };
const SHADOWS = { enabled: true, type: PCFShadowMap, autoUpdate: false };
/** Pixel ratios. A slow machine plays at the coarse one, and is still shown a paused day in full. */
const FINE: [number, number] = [1, 2];
const COARSE = 0.65;
const SLOW_FRAME = 0.08;

type Props = ViewProps & { known: Set<string>; shot: Shot; clearing: Size };

export function Diorama({ known, shot, clearing, lasts, ...view }: Props) {
  const { land, day, selected, onSelect } = view;
  const say = useWords(en, zh);
  const { people } = useCast().setting;
  const colours = useMemo(() => new Map(people.map(({ id, look }) => [id, colourOf(id, look)])), [people]);
  const survey = useMemo(() => surveyOf(land), [land]);
  const posts = useMemo(() => signposts(survey), [survey]);
  const errands = useMemo(() => errandsOf(day.foragers, survey), [day.foragers, survey]);
  const [crowns] = useState<Crowns>(() => new Map());
  const sheet = useRef<HTMLDivElement>(null);
  const hour = useRef(HOURS.noon);
  const pace = isMotionReduced() ? null : lasts;
  const shared = { survey, moving: pace !== null };
  const [struggles, setStruggles] = useState(false);
  return (
    <>
      <Canvas
        frameloop="demand"
        flat
        dpr={struggles && shared.moving ? COARSE : FINE}
        camera={CAMERA}
        shadows={SHADOWS}
        onPointerMissed={() => onSelect(null)}
      >
        <Sundial hour={hour} turn={day.turn} lasts={pace} />
        {shared.moving && !struggles && <Stopwatch onSlow={() => setStruggles(true)} />}
        <Weather {...shared} raining={day.sky === "rain"} />
        <Country land={land} survey={survey} known={known} bare={day.bare} />
        <Village {...shared} marks={day.growth[day.turn] ?? 0} ending={day.ending?.id ?? null} />
        {errands.map((errand) => {
          const { id } = errand.forager;
          return (
            <Figure
              key={id}
              {...shared}
              errand={errand}
              colour={colours.get(id) ?? colourOf(id)}
              hour={hour}
              crowns={crowns}
              chosen={id === selected}
              onChoose={() => onSelect(id === selected ? null : id)}
            />
          );
        })}
        <Tellings {...shared} tellings={day.tellings} errands={errands} colours={colours} hour={hour} />
        <Rig shot={shot} survey={survey} crowns={crowns} clearing={clearing} label={say("scene")} />
        <Pins sheet={sheet} camp={survey.camp} crowns={crowns} posts={posts} hour={hour} />
      </Canvas>
      <Tags {...view} sheet={sheet} colours={colours} />
    </>
  );
}

/** Moves the hour. A new turn starts at dawn, and one that was paused goes on from noon. */
function Sundial({ hour, turn, lasts }: { hour: RefObject<number>; turn: number; lasts: number | null }) {
  const invalidate = useThree((state) => state.invalidate);
  const last = useRef({ turn, time: 0 });
  // Whatever the page changes is worth a frame, if only to move the tags.
  useEffect(() => {
    if (last.current.turn !== turn) hour.current = 0;
    if (last.current.turn !== turn || !last.current.time) last.current = { turn, time: performance.now() };
    invalidate();
  });
  useFrame(() => {
    const now = performance.now();
    hour.current = lasts ? Math.min(1, hour.current + (now - (last.current.time || now)) / lasts) : HOURS.noon;
    last.current.time = lasts ? now : 0;
    if (lasts) invalidate();
  }, -3);
  return null;
}

/** Calls `onSlow` after five slow frames in a row. */
function Stopwatch({ onSlow }: { onSlow: () => void }) {
  const slow = useRef(0);
  useFrame((_, seconds) => {
    slow.current = seconds > SLOW_FRAME ? slow.current + 1 : 0;
    if (slow.current === 5) onSlow();
  });
  return null;
}
