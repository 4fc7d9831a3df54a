// The overview: the whole world as a chart, with everyone on it.

import { Maximize, Minus, Plus } from "lucide-react";
import { type CSSProperties, useMemo } from "react";
import { Button } from "../../ui/controls";
import { useWords } from "../../words";
import en from "../en.json";
import { Sky } from "../Sky";
import stage from "../Stage.module.css";
import type { Showing } from "../showing";
import zh from "../zh.json";
import { crowdOf } from "./crowd";
import { Folk } from "./Folk";
import { Land, seaOf, Woods } from "./Land";
import css from "./MapView.module.css";
import { Places } from "./Places";
import { Tracks } from "./Tracks";
import { terrainOf } from "./terrain";
import { useCamera, ZOOM_STEP } from "./useCamera";

export function MapView(showing: Showing) {
  const say = useWords(en, zh);
  const { scene, time, light, chart, errors, frame, selected } = showing;
  const { ref, scale, origin, handlers, isZoomed, zoom, showAll } = useCamera(terrainOf(chart).land, frame);
  const crowd = useMemo(
    () => crowdOf(chart, scene.figures, errors.ghosts, [selected, scene.eyes], scale),
    [chart, scene, errors, selected, scale],
  );
  const world = { translate: `${Math.round(origin.x)}px ${Math.round(origin.y)}px` };
  return (
    <>
      <div
        ref={ref}
        className={css.map}
        style={{ "--scale": scale, touchAction: isZoomed ? "none" : "pan-y" } as CSSProperties}
        role="application"
        aria-label={say("map_keys")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys that move it
        tabIndex={0}
        {...handlers}
      >
        <div className={stage.scenery} style={{ background: seaOf(chart, light.daylight) }}>
          <div className={css.world} style={world}>
            <Land chart={chart} daylight={light.daylight} blackout={scene.blackout} />
            <Woods chart={chart} windy={scene.weather?.id === "storm"} />
          </div>
        </div>
        <div className={stage.vignette} />
        <div className={css.world} style={world}>
          <Tracks {...{ chart, time, crowd, selected }} pixel={1 / scale} />
          <Places {...showing} {...{ crowd, scale }} />
          <Folk {...showing} {...{ crowd, scale, origin }} />
        </div>
        <Sky weather={scene.weather?.id} part={light.part} outdoors />
      </div>
      <div className={css.zoom}>
        <Button kind="quiet" icon={Plus} label={say("zoom_in")} onClick={() => zoom(ZOOM_STEP)} />
        <Button kind="quiet" icon={Minus} label={say("zoom_out")} onClick={() => zoom(1 / ZOOM_STEP)} />
        <Button kind="quiet" icon={Maximize} label={say("zoom_fit")} onClick={showAll} />
      </div>
    </>
  );
}
