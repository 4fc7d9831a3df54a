// The bar that plays a tribe's days, and turns back to any of them.

import { FlaskConical, Pause, Play, SkipForward, StepForward } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import timeline from "../timeline/Timeline.module.css";
import { Button } from "../ui/controls";
import { useWords } from "../words";
import css from "./DayBar.module.css";
import en from "./en.json";
import { type Days, PACES } from "./useDays";
import zh from "./zh.json";

type Props = { days: Days; onGate: () => void; onDemonstrate: () => void; children: ReactNode };

/** The children are what the story has come to offer. */
export function DayBar({ days, onGate, onDemonstrate, children }: Props) {
  const say = useWords(en, zh);
  const { day, present, turn, isLive, isPlaying, seek } = days;
  const bar = useRef<HTMLElement>(null);
  // Begin and a gate's cards vanish with the focus on them. Pause is then what the keyboard wants next.
  useEffect(() => {
    if (days.isGoing && document.activeElement === document.body) bar.current?.querySelector("button")?.focus();
  }, [days.isGoing]);
  if (!day || !present) return null;

  const { postcards, turn: last } = present;
  const along = (at: number) => `${(100 * at) / Math.max(1, last)}%`;
  const marks = [...new Set(postcards.map((card) => card.turn))].map((at) => ({
    at,
    cards: postcards.filter((card) => card.turn === at),
  }));
  const isOver = isLive && present.ending !== null;
  const unlessAtGate = (go: () => void) => () => {
    if (isLive && present.gate) {
      days.pause();
      onGate();
    } else go();
  };

  // The marks are too many for the Tab key.
  function stride(event: KeyboardEvent) {
    const to = {
      PageDown: postcards.findLast((card) => card.turn < turn)?.turn ?? 0,
      PageUp: postcards.find((card) => card.turn > turn)?.turn ?? last,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    seek(to);
  }

  return (
    <footer ref={bar} className={`${timeline.timeline} ${css.bar}`}>
      <Button
        className={timeline.toggle}
        kind="seal"
        icon={isPlaying ? Pause : Play}
        label={say(isPlaying ? "pause" : isOver ? "play_again" : "play")}
        onClick={isPlaying ? days.pause : unlessAtGate(days.play)}
      />
      <p className={css.date}>
        <b>{turn ? say("day", { turn }) : say("birth")}</b>
        <small>{say(day.chapter)}</small>
      </p>
      <Button icon={StepForward} label={say("next_day")} disabled={isOver} onClick={unlessAtGate(days.step)}>
        <span className={css.wide}>{say("next_day")}</span>
      </Button>
      <select aria-label={say("speed")} value={days.pace} onChange={({ target }) => days.setPace(Number(target.value))}>
        {Object.entries(PACES).map(([name, pace]) => (
          <option key={name} value={pace}>
            {say(name as keyof typeof PACES)}
          </option>
        ))}
      </select>
      <div className={timeline.track}>
        <div className={css.marks}>
          {marks.map(({ at, cards }) => (
            <button
              key={at}
              type="button"
              tabIndex={-1}
              data-kinds={cards.map(({ kind }) => kind).join(" ")}
              style={{ left: along(at) }}
              title={cards.map(({ text }) => text).join("\n")}
              onClick={() => seek(at)}
            />
          ))}
        </div>
        <input
          type="range"
          aria-label={say("turn_to")}
          aria-valuetext={turn ? say("day", { turn }) : say("birth")}
          min={0}
          max={last}
          value={turn}
          style={{ backgroundSize: `${along(turn)} 3px, 100% 3px` }}
          onKeyDown={stride}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
      </div>
      <Button icon={SkipForward} label={say("today")} disabled={isLive} onClick={() => seek(last)} />
      <Button icon={FlaskConical} label={say("demonstrations")} onClick={onDemonstrate}>
        <span className={css.wide}>{say("demonstrations")}</span>
      </Button>
      <div className={css.offers}>{children}</div>
    </footer>
  );
}
