// The land as a tabletop miniature, under its captions and the ladder of forms.

import { CloudRain, Grid2x2, ScanFace, Sun, Tent } from "lucide-react";
import { lazy, Suspense, useMemo, useState } from "react";
import { useSize } from "../../stage/useSize";
import { Button } from "../../ui/controls";
import { Loading } from "../../ui/states";
import { useWords } from "../../words";
import type { ViewProps } from "../view";
import { called } from "../wording";
import en from "./en.json";
import { Ladder } from "./Ladder";
import css from "./Miniature.module.css";
import type { Shot } from "./Rig";
import zh from "./zh.json";

// Three.js is large, so it is fetched only for a browser that can use it.
const Diorama = lazy(async () => ({ default: (await import("./Diorama")).Diorama }));

const LAND: Shot = { of: "land" };
const SHOTS = [
  ["land", Grid2x2],
  ["village", Tent],
  ["forager", ScanFace],
] as const;

function hasWebGL() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

export function Miniature(view: ViewProps) {
  const { land, day, selected } = view;
  const say = useWords(en, zh);
  const [drawable] = useState(hasWebGL);
  const [clearingRef, clearing] = useSize();
  const [wanted, setWanted] = useState<{ of: Shot["of"] }>(LAND);
  const chosen = day.foragers.find(({ id }) => id === selected);
  const followed = wanted.of === "forager" && chosen?.present ? chosen.id : null;
  const shot = useMemo((): Shot => {
    if (wanted.of !== "forager") return { of: wanted.of };
    return followed ? { of: "forager", who: followed } : LAND;
  }, [wanted, followed]);
  const known = useMemo(
    () => new Set([land.camp, ...(chosen ? [chosen] : day.foragers).flatMap(({ seen }) => seen)]),
    [land, chosen, day.foragers],
  );
  const Sky = day.sky === "rain" ? CloudRain : Sun;
  const explored = { name: chosen?.name ?? "", seen: known.size, all: land.squares.length };

  return (
    <div className={css.miniature} data-sky={day.sky}>
      <div className={css.scene}>
        {drawable && clearing && (
          <Suspense fallback={<Loading />}>
            <Diorama {...view} known={known} shot={shot} clearing={clearing} />
          </Suspense>
        )}
      </div>
      <div className={css.overlay}>
        <div ref={clearingRef} className={css.clearing}>
          {drawable ? (
            <>
              <p className={css.caption}>
                <Sky size={16} role="img" aria-label={called(day.sky, land.skies)} />
                {say(chosen ? "seen_by" : "seen_by_all", explored)}
              </p>
              <fieldset className={css.shots} aria-label={say("camera")}>
                {SHOTS.map(([of, icon]) => (
                  <Button
                    key={of}
                    icon={icon}
                    label={say(`shot_${of}`)}
                    aria-pressed={shot.of === of}
                    disabled={of === "forager" && !chosen?.present}
                    onClick={() => setWanted({ of })}
                  >
                    <span>{say(`shot_${of}`)}</span>
                  </Button>
                ))}
              </fieldset>
              <p className={css.hint}>{say("hint")}</p>
            </>
          ) : (
            <div role="alert" className={css.blind}>
              <h2>{say("no_webgl")}</h2>
              <p>{say("no_webgl_help")}</p>
            </div>
          )}
        </div>
        <Ladder day={day} selected={selected} onSelect={view.onSelect} />
      </div>
    </div>
  );
}
