// Lines of the story. A clue, a chapter and an overturned belief each stand out as an event.

import { KeyRound, Zap } from "lucide-react";
import type { CSSProperties } from "react";
import { FaceOf, useCast } from "../cast";
import css from "./Beats.module.css";
import type { Told } from "./news";
import { useSay } from "./say";

const LONGEST_WAIT = 6;

/** Those from `freshFrom` on come in one after another. */
export function Beats({ beats, freshFrom = 0 }: { beats: Told[]; freshFrom?: number }) {
  const { lang } = useCast().setting;
  return (
    <ol className={css.beats} lang={lang}>
      {beats.map((beat, index) => (
        <li
          key={index}
          data-kind={beat.kind}
          data-fresh={index >= freshFrom}
          style={{ "--turn": Math.min(index - freshFrom, LONGEST_WAIT) } as CSSProperties}
        >
          <Line {...beat} />
        </li>
      ))}
    </ol>
  );
}

function Line({ kind, who, text }: Told) {
  const say = useSay();
  const { nameOf } = useCast();
  if (kind === "said" && who)
    return (
      <>
        <FaceOf who={who} size={34} />
        <p>
          <b>{nameOf(who)}</b>
          {text}
        </p>
      </>
    );
  if (kind !== "clue" && kind !== "overturned") return <p>{text}</p>;
  const Icon = kind === "clue" ? KeyRound : Zap;
  return (
    <p>
      <b>
        <Icon size={13} aria-hidden /> {say(`beat_${kind}`)}
      </b>
      {text}
    </p>
  );
}
