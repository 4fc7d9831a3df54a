// The clue board: what is known, on paper, apart from what is only believed; and who trusts the player.

import { LockOpen } from "lucide-react";
import type { Schema } from "../api/client";
import { FaceOf, useCast } from "../cast";
import { usePhrasing } from "../phrasing";
import { Bar, Tag } from "../ui/controls";
import { bare } from "./news";
import css from "./notebook.module.css";
import { Part } from "./Part";
import { useSay } from "./say";

/** With more clues than this, only the heading of the newest is open. */
const FEW = 6;
const FEELINGS = [
  ["trust", "belief"],
  ["suspicion", "truth"],
  ["fear", "mistake"],
] as const;

export function Board({ sheet: { clues, hunches, rapport } }: { sheet: Schema["Sheet"] }) {
  const say = useSay();
  const { list } = usePhrasing();
  const { lang } = useCast().setting;
  const sound = clues.filter((clue) => !clue.has_misled).toReversed();
  const misleading = clues.filter((clue) => clue.has_misled);
  return (
    <>
      {/* Beliefs are few, and would be lost below the clues. */}
      <Part
        title={say("believed")}
        tone="belief"
        count={hunches.length}
        about={say(hunches.length ? "believed_about" : "no_hunches")}
      >
        {hunches.map((hunch) => (
          <Hunch key={hunch.claim} {...hunch} />
        ))}
      </Part>
      <Part title={say("known")} count={sound.length} about={say(sound.length ? "known_about" : "no_clues")}>
        {[...new Set(sound.map(({ under }) => under))].map((heading, index) => (
          <Thread
            key={heading}
            heading={heading || say("clues")}
            clues={sound.filter(({ under }) => under === heading)}
            isOpen={!index || sound.length <= FEW}
          />
        ))}
      </Part>
      {misleading.length > 0 && (
        <Part title={say("false_trail")} tone="plain" about={say("false_trail_about")}>
          <Thread heading={say("clues")} clues={misleading} isOpen={false} />
        </Part>
      )}
      <Part title={say("rapport")} tone="plain" about={say(rapport.length ? "rapport_about" : "no_rapport")}>
        {rapport.map((person) => (
          <li key={person.id} className={css.person}>
            <FaceOf who={person.id} size={42} />
            <div>
              <b lang={lang}>{bare(person.name)}</b>
              <div className={css.feelings}>
                {FEELINGS.map(([feeling, tone]) => (
                  <small key={feeling}>
                    {say(feeling)}
                    <Bar share={person[feeling]} label={say(feeling)} tone={tone} />
                  </small>
                ))}
              </div>
              {person.unlocked.length > 0 && (
                <p>
                  <LockOpen size={13} aria-hidden /> {say("unlocked", { topics: list(person.unlocked) })}
                </p>
              )}
            </div>
          </li>
        ))}
      </Part>
    </>
  );
}

function Thread({ heading, clues, isOpen }: { heading: string; clues: Schema["Clue"][]; isOpen: boolean }) {
  const say = useSay();
  const { lang } = useCast().setting;
  return (
    <li>
      <details className={css.thread} open={isOpen}>
        <summary>
          {heading} <small>{clues.length}</small>
        </summary>
        <ul>
          {clues.map(({ id, name, text, meta, loop }) => (
            <li key={id} className={css.clue} data-clue={id}>
              <header>
                <b lang={lang}>{name}</b>
                <small>
                  {meta && <span>{say("meta")}</span>} {say("loop", { number: loop })}
                </small>
              </header>
              <p lang={lang}>{text}</p>
            </li>
          ))}
        </ul>
      </details>
    </li>
  );
}

function Hunch({ text, confidence, reason, is_overturned }: Schema["Hunch"]) {
  const say = useSay();
  const { lang } = useCast().setting;
  const sure = say("sure", { percent: Math.min(99, Math.round(confidence * 100)) });
  return (
    <li className={css.hunch} data-overturned={is_overturned}>
      <header>
        <p lang={lang}>{is_overturned ? <s>{text}</s> : text}</p>
        <Tag tone={is_overturned ? "mistake" : "belief"}>{is_overturned ? say("overturned") : sure}</Tag>
      </header>
      {!is_overturned && <Bar share={confidence} label={sure} tone="belief" />}
      {reason && <small lang={lang}>{reason}</small>}
    </li>
  );
}
