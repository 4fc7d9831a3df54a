// Turns the weather to one of the skies that this world knows.

import { Cloud, CloudFog, CloudLightning, CloudRain, type LucideIcon, Snowflake, Sun } from "lucide-react";
import { useState } from "react";
import type { Schema } from "../api/client";
import { useWatching } from "../run/context";
import { Button, Tag } from "../ui/controls";
import { useWords } from "../words";
import { carriedBy, Exactly, NOTHING_EXACT } from "./Exactly";
import en from "./en.json";
import css from "./Hand.module.css";
import { Sending } from "./Sending";
import zh from "./zh.json";

const SKIES: Record<string, LucideIcon> = {
  clear: Sun,
  fog: CloudFog,
  rain: CloudRain,
  storm: CloudLightning,
  snow: Snowflake,
};

export function WeatherForm({ weathers }: { weathers: Schema["Named"][] }) {
  const say = useWords(en, zh);
  const { frame, isLive } = useWatching();
  const [kind, setKind] = useState<string>();
  const [exact, setExact] = useState(NOTHING_EXACT);

  function clear() {
    setKind(undefined);
    setExact(NOTHING_EXACT);
  }

  return (
    <Sending
      order={kind ? { route: "/api/weather", body: { kind, ...carriedBy(exact) } } : null}
      label={say("weather_send")}
      onSent={clear}
    >
      <div className={css.skies}>
        {weathers.map(({ id, name }) => (
          <Button
            key={id}
            icon={Object.hasOwn(SKIES, id) ? SKIES[id] : Cloud}
            aria-pressed={id === kind}
            onClick={() => setKind(id)}
          >
            {name} {isLive && id === frame.scene.weather?.id && <Tag>{say("now")}</Tag>}
          </Button>
        ))}
      </div>
      <Exactly exact={exact} onChange={setExact} />
    </Sending>
  );
}
