// Words pinned to the scene: the names of figures and regions, and what each outing brought.

import { useFrame } from "@react-three/fiber";
import { Eye, Heart, HeartCrack, Moon } from "lucide-react";
import type { CSSProperties, RefObject } from "react";
import { MathUtils, Vector3 } from "three";
import type { Schema } from "../../api/client";
import type { ViewProps } from "../view";
import { HOURS } from "./errands";
import type { Crowns } from "./Folk";
import { stacked } from "./stacking";
import { apart, type Point, ramp, type Survey, VILLAGE_RADIUS } from "./survey";
import css from "./Tags.module.css";

type Sheet = RefObject<HTMLDivElement | null>;
type Props = Omit<ViewProps, "lasts"> & { sheet: Sheet; colours: Map<string, string> };

/** For the eye and the pointer only: the roster says the same to a keyboard and a screen reader. */
export function Tags({ land, day, selected, onSelect, sheet, colours }: Props) {
  return (
    <div ref={sheet} className={css.sheet} aria-hidden>
      {land.regions.map(({ id, name }) => (
        <span key={id} className={css.region} data-region={id}>
          {name}
        </span>
      ))}
      {day.foragers.map(
        ({ id, name, present, outing }) =>
          present && (
            <button
              key={id}
              type="button"
              tabIndex={-1}
              className={css.tag}
              style={{ "--own": colours.get(id) } as CSSProperties}
              data-who={id}
              data-chosen={id === selected}
              onPointerDown={(event) => event.preventDefault()}
              onClick={() => onSelect(id === selected ? null : id)}
            >
              {name}
              {day.turn > 0 && <Sign outing={outing} />}
            </button>
          ),
      )}
    </div>
  );
}

function Sign({ outing }: { outing: Schema["Outing"] | null }) {
  const gain = outing?.gain ?? 0;
  const Icon = gain > 0 ? Heart : gain < 0 ? HeartCrack : outing ? Eye : Moon;
  return (
    <span className={css.sign} data-sign={Math.sign(gain)}>
      <Icon size={11} strokeWidth={2.6} />
      {gain !== 0 && `${gain > 0 ? "+" : "−"}${Math.abs(gain)}`}
    </span>
  );
}

/** Over the corner of the region that is furthest from the middle, where it hides nothing. */
export function signposts({ plots, heightAt }: Survey) {
  const outwards = plots.toSorted((one, other) => Math.hypot(one.x, one.z) - Math.hypot(other.x, other.z));
  return new Map(
    outwards.map(({ square, x, z }) => {
      const corner = { x: x + Math.sign(x) * 0.2, z: z + Math.sign(z) * 1.3 };
      return [square.region, new Vector3(corner.x, Math.max(0, heightAt(corner)) + (z < 0 ? 0.7 : 0), corner.z)];
    }),
  );
}

type PinsProps = { sheet: Sheet; camp: Point; crowns: Crowns; posts: Map<string, Vector3>; hour: RefObject<number> };

/** Lives in the scene, and moves the tags after the camera has moved. */
export function Pins({ sheet, camp, crowns, posts, hour }: PinsProps) {
  useFrame(({ camera, size }) => {
    if (!sheet.current) return;
    sheet.current.dataset.tried = String(hour.current >= HOURS.arrives && hour.current < HOURS.home);
    const onScreen = (place: Vector3) => {
      const { x, y, z } = place.clone().project(camera);
      return { x: ((1 + x) * size.width) / 2, y: ((1 - y) * size.height) / 2, ahead: Math.abs(z) < 1 };
    };
    const labels = [...sheet.current.querySelectorAll<HTMLElement>(":scope > *")].map((element) => {
      const { who, region = "" } = element.dataset;
      const place = (who ? crowns.get(who) : posts.get(region)) ?? camera.position;
      const spot = onScreen(place);
      // Round the fire, tags step aside, so that they cover neither the circle nor its talk.
      const aside = spot.x - onScreen(new Vector3(camp.x, place.y, camp.z)).x;
      const crowding = (1 - ramp(0.7, VILLAGE_RADIUS, apart(place, camp))) * (1 - ramp(50, 90, Math.abs(aside)));
      const [x, y] = [spot.x + MathUtils.clamp(aside / 12, -1, 1) * crowding * (element.offsetWidth / 2 + 8), spot.y];
      return {
        element,
        who,
        x,
        y,
        width: element.offsetWidth + 2,
        height: element.offsetHeight + 2,
        shown: spot.ahead,
      };
    });
    const names = stacked(labels.filter(({ who }) => who));
    for (const { element, x, y, width, height, shown } of [...names, ...labels.filter(({ who }) => !who)]) {
      element.style.translate = `${Math.round(x - width / 2)}px ${Math.round(y - height)}px`;
      element.style.visibility = shown ? "visible" : "hidden";
    }
  });
  return null;
}
