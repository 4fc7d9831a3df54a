// The suspects in a ring, with the three kinds of line drawn apart.

import { Check, X } from "lucide-react";
import { useId, useState } from "react";
import type { Schema } from "../../api/client";
import { FaceOf, useCast } from "../../cast";
import { useWords } from "../../words";
import en from "./en.json";
import css from "./Graph.module.css";
import { arrow, bundled, type Line, labelled, type Point, RING, SIZE, seat } from "./threads";
import zh from "./zh.json";

const LANES = { handed: 8, claimed: 36 };
const placed = ({ x, y }: Point) => ({ left: `${(100 * x) / SIZE}%`, top: `${(100 * y) / SIZE}%` });

type Props = { hunt: Schema["Hunt"]; shown: Line[]; onAccuse: (who: string) => void };

export function Graph({ hunt, shown, onAccuse }: Props) {
  const say = useWords(en, zh);
  const { nameOf } = useCast();
  const id = useId();
  // A long rumour is a tangle, so pointing at a suspect picks out the lines by which it came to them.
  const [watched, watch] = useState<string | null>(null);
  const hasStone = [...hunt.handed, ...hunt.claimed].some(({ giver }) => giver === null);
  const seats = hasStone ? [null, ...hunt.suspects] : hunt.suspects;
  const seatOf = (who: string | null, radius?: number) => seat(seats.indexOf(who), seats.length, radius);
  const kinds = (["handed", "claimed"] as const).filter((kind) => shown.includes(kind));
  const arrows = kinds.flatMap((kind) =>
    bundled(hunt[kind])
      .filter(({ giver, taker }) => giver !== taker && seats.includes(giver) && seats.includes(taker))
      .map(({ key, giver, taker, turns }) => ({
        key: kind + key,
        kind,
        turns,
        isAside: hunt.zero === null && watched !== null && taker !== watched,
        isForged: kind === "claimed" && taker === hunt.zero,
        ...arrow(seatOf(giver), seatOf(taker), LANES[kind]),
      })),
  );
  const tallies = (shown.includes("tested") ? hunt.suspects : []).flatMap((who) => {
    const trials = hunt.tested.filter((trial) => trial.who === who);
    const held = trials.filter(({ good }) => good).length;
    return trials.length ? [{ who, held, failed: trials.length - held, at: seatOf(who, RING + 76) }] : [];
  });
  return (
    <fieldset className={css.graph} aria-label={say("graph")} data-solved={hunt.zero !== null}>
      <svg aria-hidden="true" viewBox={`0 0 ${SIZE} ${SIZE}`}>
        {kinds.map((kind) => (
          <marker
            key={kind}
            id={id + kind}
            data-line={kind}
            viewBox="-9 -6 12 12"
            markerWidth={17}
            markerHeight={17}
            markerUnits="userSpaceOnUse"
            orient="auto"
            refX={-1}
          >
            <path d="M-9 -5L2 0L-9 5Z" />
          </marker>
        ))}
        {arrows.map(({ key, kind, d, isForged, isAside }) => (
          <path
            key={key}
            data-line={kind}
            data-forged={isForged}
            data-aside={isAside}
            d={d}
            markerEnd={`url(#${id}${kind})`}
          />
        ))}
        {tallies.map(({ who, at }) => (
          <path key={who} data-line="tested" d={`M${seatOf(who).x} ${seatOf(who).y}L${at.x} ${at.y}`} />
        ))}
      </svg>
      <div aria-hidden>
        {labelled(arrows).map(({ key, kind, turns, label, isAside }) => (
          <span key={key} className={css.label} data-line={kind} data-aside={isAside} style={placed(label)}>
            {say("short_day", { turns: turns.length > 2 ? `${turns[0]}…` : turns.join(", ") })}
          </span>
        ))}
        {tallies.map(({ who, held, failed, at }) => (
          <span key={who} className={css.label} data-line="tested" style={placed(at)}>
            <Check size={12} strokeWidth={3} />
            {held}
            <X size={12} strokeWidth={3} />
            {failed}
          </span>
        ))}
      </div>
      {hasStone && (
        <span className={css.stone} style={placed(seatOf(null))}>
          {say("stone")}
        </span>
      )}
      {hunt.suspects.map((who) => {
        const [name, isCleared, isZero] = [nameOf(who), hunt.wrong.includes(who), who === hunt.zero];
        const isOpen = hunt.state === "running" && !isCleared;
        return (
          <button
            key={who}
            type="button"
            className={css.suspect}
            style={placed(seatOf(who))}
            aria-label={hunt.zero ? undefined : say(isCleared ? "cleared" : "accuse", { name })}
            aria-disabled={!isOpen}
            data-cleared={isCleared}
            data-zero={isZero}
            onPointerEnter={() => watch(who)}
            onPointerLeave={() => watch(null)}
            onFocus={({ target }) => target.matches(":focus-visible") && watch(who)}
            onBlur={() => watch(null)}
            onClick={() => isOpen && onAccuse(who)}
          >
            <FaceOf who={who} size={72} />
            <b>{name}</b>
            {isCleared && <em>{say("added", { seconds: hunt.penalty })}</em>}
            {isZero && <em>{say("zero")}</em>}
          </button>
        );
      })}
    </fieldset>
  );
}
