// The time left, the action points, the loop and what the chapter asks.

import { useEffect, useState } from "react";
import type { Schema } from "../api/client";
import { useCast } from "../cast";
import { timeOf } from "../clock";
import css from "./Hud.module.css";
import { countdown } from "./news";
import { useSay } from "./say";

type Sheet = Schema["Sheet"];
const MOST_PIPS = 16;
const TICK = 30;

const shareLeft = ({ clock, began, ends }: Sheet) => Math.max(0, (ends - clock) / (ends - began));

export function tensionOf(sheet: Sheet) {
  const share = shareLeft(sheet);
  return sheet.ending || share > 0.45 ? "calm" : share > 0.21 ? "uneasy" : "dire";
}

export function Hud({ sheet }: { sheet: Sheet }) {
  const say = useSay();
  const { lang, title } = useCast().setting;
  const { chapter, points, most_points: most } = sheet;
  const left = useRunningDown(sheet.ends - sheet.clock);
  return (
    <header className={css.hud} data-tension={tensionOf(sheet)}>
      <p className={css.loop}>
        <b>{say("loop", { number: sheet.loop })}</b>
        <time>{timeOf(sheet.clock)}</time>
      </p>
      <p className={css.clock} role="timer">
        <b>{countdown(left)}</b>
        <small>{say("left")}</small>
      </p>
      {points !== null && most !== null && (
        <p className={css.points}>
          <span aria-hidden>
            {[...Array(most > MOST_PIPS ? 0 : most).keys()].map((pip) => (
              <i key={pip} data-spent={pip >= points} />
            ))}
          </span>
          <small>{say("points", { points, most })}</small>
        </p>
      )}
      <div className={css.goal} lang={lang}>
        <h1>{chapter?.name ?? title}</h1> {chapter?.about}
      </div>
      <div className={css.fuse}>
        <i style={{ width: `${shareLeft(sheet) * 100}%` }} />
      </div>
    </header>
  );
}

/** The time that an act took is seen to drain away. */
function useRunningDown(left: number) {
  const [shown, setShown] = useState(left);
  useEffect(() => {
    if (shown === left) return;
    const isDone = shown - left < 1000 || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const timer = setTimeout(() => setShown(isDone ? left : shown - Math.max(1000, (shown - left) / 5)), TICK);
    return () => clearTimeout(timer);
  }, [shown, left]);
  return shown;
}
