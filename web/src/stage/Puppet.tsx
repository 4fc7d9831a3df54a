// A figure as a button that glides about the map or a scene, and the gold ghost of where one really is.

import { HeartPulse, Skull, X } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import type { Schema } from "../api/client";
import { Chibi } from "../art/Chibi";
import { colourOf, type Facing, type Pose } from "../art/look";
import { useCast } from "../cast";
import { useWords } from "../words";
import en from "./en.json";
import type { Ghost, Mark } from "./errors";
import type { Point } from "./geometry";
import css from "./Puppet.module.css";
import { type Course, useGlide } from "./useGlide";
import zh from "./zh.json";

const MARKS = { dead: Skull, living: HeartPulse, untrue: X };

export function Seal({ mark }: { mark: Mark }) {
  const label = useWords(en, zh)(`mark_${mark}`);
  const Icon = MARKS[mark];
  return (
    <span className={css.seal} role="img" aria-label={label} title={label}>
      <Icon strokeWidth={2.6} aria-hidden />
    </span>
  );
}

function Body({ id, ...rest }: { id: string; pose: Pose; facing?: Facing; lamp?: boolean }) {
  return (
    <svg className={css.body} viewBox="-32 -100 64 100" aria-hidden="true">
      <Chibi id={id} look={useCast().actorOf(id)?.look} {...rest} />
    </svg>
  );
}

type Props = {
  figure: Schema["Figure"];
  course: Course;
  /** In pixels. */
  height: number;
  depth: number;
  pose: Pose;
  facing: Facing;
  gloom: number;
  /** Whether another's lamp falls on it. */
  isLit?: boolean;
  mark: Mark | undefined;
  isSelected: boolean;
  onSelect: (who: string | null) => void;
  children: ReactNode;
};

export function Puppet(props: Props) {
  const { figure, course, height, depth, pose, facing, gloom, isLit, mark, isSelected, onSelect, children } = props;
  const { id, status, lamp, in_sight } = figure;
  const { nameOf, actorOf } = useCast();
  const style = { "--height": `${height}px`, "--own": colourOf(id, actorOf(id)?.look), "--depth": Math.round(depth) };
  return (
    <div
      ref={useGlide<HTMLDivElement>(course)}
      className={css.puppet}
      style={style as CSSProperties}
      data-pose={pose}
      data-seen={!in_sight ? "remembered" : gloom > 0.5 && !lamp && !isLit ? "dimly" : "plainly"}
    >
      {lamp && in_sight && gloom > 0 && <span className={css.pool} style={{ opacity: 0.35 + 0.65 * gloom }} />}
      <button
        type="button"
        // biome-ignore lint/a11y/noRedundantRoles: drivers of the page find figures by this attribute
        role="button"
        className={css.figure}
        aria-label={`${nameOf(id)}: ${status}`}
        aria-pressed={isSelected}
        onClick={() => onSelect(isSelected ? null : id)}
      >
        <Body {...{ id, pose, facing, lamp }} />
      </button>
      {mark && <Seal mark={mark} />}
      {children}
    </div>
  );
}

type GhostProps = { ghost: Ghost; at: Point; height: number; depth: number; children?: ReactNode };

export function GoldGhost({ ghost: { id, place, alive }, at, height, depth, children }: GhostProps) {
  const say = useWords(en, zh);
  const { nameOf } = useCast();
  const label = say("really_at", { name: nameOf(id), place: nameOf(place) });
  return (
    <div
      ref={useGlide<HTMLDivElement>({ start: at, end: at, ms: 300 })}
      className={css.puppet}
      style={{ "--height": `${height}px`, "--depth": Math.round(depth) } as CSSProperties}
      data-seen="truly"
    >
      <span className={css.figure} role="img" aria-label={label} title={label}>
        <Body id={id} pose={alive ? "idle" : "dead"} />
      </span>
      {children}
    </div>
  );
}
