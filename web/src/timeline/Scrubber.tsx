// A slider over a run's events, with a mark at each moment worth turning to.

import { Pause, Play } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import type { Schema } from "../api/client";
import { timeOf } from "../clock";
import { usePhrasing } from "../phrasing";
import { Button } from "../ui/controls";
import { useWords } from "../words";
import en from "./en.json";
import css from "./Timeline.module.css";
import zh from "./zh.json";

export type Mark = Pick<Schema["Mark"], "seq" | "clock" | "text"> & {
  undone?: boolean;
  kind: Schema["Mark"]["kind"] | "checkpoint";
};
const SPEEDS = [1, 10, 30, 60, 120, 300, 1000, 1_000_000];
const STRIDES = 200;

type Props = {
  seq: number;
  last: number;
  clock: number;
  marks: Mark[];
  onSeek: (seq: number) => void;
  isRunning: boolean;
  /** With none, there is nothing left to play. */
  onToggle?: () => void;
  isReplay: boolean;
  speed: number;
  onSpeed: (speed: number) => void;
  children?: ReactNode;
};

export function Scrubber({
  seq,
  last,
  clock,
  marks,
  onSeek,
  isRunning,
  onToggle,
  isReplay,
  speed,
  onSpeed,
  children,
}: Props) {
  const say = useWords(en, zh);
  const { day, when } = usePhrasing();
  const along = (at: number) => `${(100 * (at - 1)) / Math.max(1, last - 1)}%`;

  // One event is too small a stride for a key, and the marks are too many for the Tab key.
  function stride(event: KeyboardEvent) {
    const by = Math.ceil(last / STRIDES);
    const ordered = marks.map((mark) => mark.seq).sort((one, other) => one - other);
    const to = {
      ArrowLeft: seq - by,
      ArrowRight: seq + by,
      PageDown: ordered.findLast((at) => at < seq) ?? 1,
      PageUp: ordered.find((at) => at > seq) ?? last,
    }[event.key];
    if (to !== undefined && !event.shiftKey) {
      event.preventDefault();
      onSeek(to);
    }
  }

  return (
    <footer className={css.timeline}>
      <Button
        className={css.toggle}
        kind="seal"
        icon={isRunning ? Pause : Play}
        label={say(isRunning ? "pause" : isReplay ? "replay" : "play")}
        disabled={!onToggle}
        onClick={onToggle}
      />
      <time className={css.clock}>
        <b>{timeOf(clock)}</b>
        <small>{day(clock)}</small>
      </time>
      <select aria-label={say("speed")} value={speed} onChange={(event) => onSpeed(Number(event.target.value))}>
        {[...new Set([...SPEEDS, speed])].map((each) => (
          <option key={each} value={each}>
            {each === SPEEDS.at(-1) ? say("flat_out") : `×${each}`}
          </option>
        ))}
      </select>
      <div className={css.track}>
        <div className={css.marks}>
          {marks.map((mark) => (
            <button
              key={`${mark.seq} ${mark.kind} ${mark.text}`}
              type="button"
              tabIndex={-1}
              data-kind={mark.kind}
              style={{ left: along(mark.seq), opacity: mark.undone ? 0.3 : undefined }}
              title={`${timeOf(mark.clock)} ${mark.text}`}
              onClick={() => onSeek(mark.seq)}
            />
          ))}
        </div>
        <input
          type="range"
          aria-label={say("moment")}
          aria-valuetext={`${when(clock)}, ${say("event", { seq })}`}
          min={1}
          max={last}
          value={seq}
          style={{ backgroundSize: `${along(seq)} 3px, 100% 3px` }}
          onKeyDown={stride}
          onChange={(event) => onSeek(event.target.valueAsNumber)}
        />
      </div>
      <div className={css.actions}>{children}</div>
    </footer>
  );
}
