// One place, seen from the stalls.

import { useRef } from "react";
import { Backdrop } from "../../art/Backdrop";
import { gloomOf } from "../daylight";
import type { Spot } from "../map/layout";
import stage from "../Stage.module.css";
import type { Showing } from "../showing";
import { Company } from "./Company";
import { floorOf, seated } from "./floor";
import css from "./SceneView.module.css";
import { Exits, Plaque } from "./Signs";

export function SceneView({ site, ...showing }: Showing & { site: Spot }) {
  const { scene, light, errors, frame, selected } = showing;
  const here = scene.figures.filter(({ place }) => place === site.id);
  const present = [...here, ...errors.ghosts.filter(({ place }) => place === site.id)].map(({ id }) => id);
  const vital = here.filter(({ id, bubble }) => bubble || id === selected || id === scene.eyes).map(({ id }) => id);

  const seatings = useRef(new Map<string, Map<string, number>>());
  const before = seatings.current.get(site.id) ?? new Map<string, number>();
  // A floor laid out for a crowd stays so until whoever has its farthest spots has gone.
  const needed = Math.max(present.length, ...present.slice(0, 30).map((id) => (before.get(id) ?? 0) + 1));
  const floor = floorOf(frame, needed, site.adjacent.length > 0);
  const seats = seated(before, present, floor.stands.length, new Set(vital));
  seatings.current.set(site.id, seats);

  const gloom = gloomOf(site, light.daylight, scene.blackout);
  const { x, y, width, height } = floor.view;
  return (
    <div className={css.scene} data-tight={floor.isTight}>
      <div className={stage.scenery}>
        <svg key={site.id} className={css.set} viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
          <Backdrop
            id={site.id}
            scenery={site.scenery}
            outdoors={site.outdoors}
            daylight={light.daylight}
            weather={scene.weather?.id}
            power={!scene.blackout && !site.dark}
          />
        </svg>
        <div className={css.gloom} style={{ opacity: gloom * (site.outdoors ? 0.45 : 0.7) }} />
      </div>
      <div className={`${stage.vignette} ${css.borders}`} />
      <Company key={site.id} {...showing} {...{ site, floor, seats, gloom }} count={present.length} />
      <Plaque {...{ scene, site }} isTight={floor.isTight} />
      {site.adjacent.length > 0 && <Exits {...showing} site={site} />}
    </div>
  );
}
