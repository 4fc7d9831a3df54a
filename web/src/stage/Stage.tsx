// A moment of a world, drawn as a map or as the scene at one place. It reads only its props and the cast.

import { useCallback, useMemo, useState } from "react";
import type { Schema } from "../api/client";
import { useCast } from "../cast";
import { Empty } from "../ui/states";
import { useWords } from "../words";
import { Beliefs } from "./Beliefs";
import { lightAt } from "./daylight";
import { useDirector } from "./director";
import en from "./en.json";
import { errorsOf } from "./errors";
import { Hud, type View } from "./Hud";
import { Inset } from "./map/Inset";
import { chartOf } from "./map/layout";
import { MapView } from "./map/MapView";
import css from "./Stage.module.css";
import { SceneView } from "./scene/SceneView";
import { useRunningTime } from "./time";
import { useSize } from "./useSize";
import zh from "./zh.json";

export type StageProps = {
  scene: Schema["Scene"];
  /** The clock when these props were made, how fast it runs on from there, and where it must stop. */
  time: { clock: number; rate: number; until: number };
  mistakes?: Schema["Mistake"][];
  selected: string | null;
  onSelect: (who: string | null) => void;
};

export function Stage({ scene, time: given, mistakes, selected, onSelect }: StageProps) {
  const say = useWords(en, zh);
  const { places } = useCast().setting;
  const chart = useMemo(() => chartOf(places), [places]);
  const errors = useMemo(() => errorsOf(mistakes ?? [], scene.figures), [mistakes, scene.figures]);
  const [picture, frame] = useSize();
  const time = useRunningTime(
    given,
    scene.figures.flatMap(({ bubble }) => (bubble ? [bubble.since, bubble.until] : [])),
  );

  const [chosen, setView] = useState<View>("scene");
  const [pinned, pin] = useState<string | null>(null);
  const [before, setBefore] = useState<{ eyes: string | null; selected: string | null }>({ eyes: null, selected });
  if (before.eyes !== scene.eyes || before.selected !== selected) {
    setBefore({ eyes: scene.eyes, selected });
    if (before.eyes !== scene.eyes || selected) pin(null);
    if (!before.eyes && scene.eyes && mistakes?.length) setView("map");
  }
  const onVisit = useCallback((place: string) => {
    pin(place);
    setView("scene");
  }, []);

  const directed = useDirector(scene, selected);
  const site = chart.spots.get(pinned ?? directed ?? "") ?? [...chart.spots.values()][0];
  const view = places.length > 1 ? chosen : null;
  const light = lightAt(time.clock);
  const showing = frame && { scene, time, light, chart, errors, frame, selected, onSelect, onVisit };
  const hasInset = view === "scene" && frame && frame.width > 560 && frame.height > 480;

  return (
    <section className={css.stage} aria-label={say("stage")} data-believed={scene.eyes !== null}>
      <div ref={picture} className={css.picture}>
        <Hud
          {...{ scene, view }}
          part={light.part}
          onView={setView}
          onFollow={pinned && view === "scene" ? () => pin(null) : undefined}
        />
        {!site && <Empty>{say("nowhere")}</Empty>}
        {site && showing && (view === "map" ? <MapView {...showing} /> : <SceneView {...showing} site={site} />)}
        {site && hasInset && <Inset chart={chart} figures={scene.figures} here={site} onOpen={() => setView("map")} />}
      </div>
      {scene.eyes && (
        <Beliefs eyes={scene.eyes} figures={scene.figures} marks={errors.marks} {...{ mistakes, onSelect }} />
      )}
    </section>
  );
}
