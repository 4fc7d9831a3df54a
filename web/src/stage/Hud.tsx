// The strip along the top of the stage: the hour, phase and weather, and the switch between views.

import {
  Cloud,
  CloudFog,
  CloudLightning,
  CloudRain,
  Drama,
  LocateFixed,
  Map as MapIcon,
  Moon,
  Sparkles,
  Sun,
  Sunrise,
  Sunset,
  ZapOff,
} from "lucide-react";
import type { Schema } from "../api/client";
import { useCast } from "../cast";
import { useWords } from "../words";
import type { Light } from "./daylight";
import en from "./en.json";
import css from "./Hud.module.css";
import zh from "./zh.json";

const PARTS = { dawn: Sunrise, day: Sun, dusk: Sunset, night: Moon };
const WEATHERS = new Map(Object.entries({ rain: CloudRain, storm: CloudLightning, fog: CloudFog, clear: Sparkles }));
const VIEWS = [
  ["scene", Drama],
  ["map", MapIcon],
] as const;

export type View = (typeof VIEWS)[number][0];

type Props = {
  scene: Schema["Scene"];
  part: Light["part"];
  /** Null where there is only one. */
  view: View | null;
  onView: (view: View) => void;
  /** Given while the scene view is pinned to a place. */
  onFollow?: () => void;
};

export function Hud({ scene: { phase, weather, blackout }, part, view, onView, onFollow }: Props) {
  const say = useWords(en, zh);
  const { lang } = useCast().setting;
  const [Hour, Weather] = [PARTS[part], WEATHERS.get(weather?.id ?? "") ?? Cloud];
  return (
    <div className={css.hud}>
      <ul className={css.conditions} data-keep-clear>
        <li title={say(part)}>
          <Hour size={14} role="img" aria-label={say(part)} />
          <span lang={phase ? lang : undefined}>{phase?.name ?? say(part)}</span>
        </li>
        {weather && (
          <li lang={lang}>
            <Weather size={14} aria-hidden />
            <span>{weather.name}</span>
          </li>
        )}
        {blackout && (
          <li className={css.blackout}>
            <ZapOff size={14} aria-hidden />
            <span>{say("blackout")}</span>
          </li>
        )}
      </ul>
      {onFollow && (
        <button type="button" className={css.follow} title={say("follow")} onClick={onFollow} data-keep-clear>
          <LocateFixed size={15} aria-hidden />
          <span>{say("follow")}</span>
        </button>
      )}
      {view && (
        <fieldset className={css.views} aria-label={say("view")} data-keep-clear>
          {VIEWS.map(([id, Icon]) => (
            <button key={id} type="button" title={say(id)} aria-pressed={id === view} onClick={() => onView(id)}>
              <Icon size={15} aria-hidden />
              <span>{say(id)}</span>
            </button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
