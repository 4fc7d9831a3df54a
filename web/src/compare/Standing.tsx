// How the two runs stand now: their endings, their dead, and the beliefs on which they differ.

import { Link } from "wouter";
import type { Schema } from "../api/client";
import { FaceOf, useCast } from "../cast";
import { dayOf, timeOf } from "../clock";
import { useWatching } from "../run/context";
import { Heading } from "../ui/controls";
import { useWords } from "../words";
import en from "./en.json";
import { SIDES } from "./Rows";
import css from "./Standing.module.css";
import zh from "./zh.json";

const MOST_NAMED = 7;

export function Standing({ comparison, other }: { comparison: Schema["Comparison"]; other: string }) {
  const say = useWords(en, zh);
  const { run, trace } = useWatching();
  const { beliefs, more_beliefs, here, there } = comparison;
  return (
    <>
      <div className={css.ends}>
        {SIDES.map((side) => {
          const { clock, over, ending, winners, alive, dead, lang } = comparison[side];
          const deadElsewhere = new Set((side === "here" ? there : here).dead);
          const won = Object.keys(winners);
          const spared = alive.filter((who) => deadElsewhere.has(who));
          return (
            <section key={side} data-side={side}>
              <h3>
                {say(side)} {side === "here" ? <small>{run}</small> : <Link href={`/run/${other}`}>{other}</Link>}
              </h3>
              <time>{say(over ? "ended_at" : "reached", { day: dayOf(clock), time: timeOf(clock) })}</time>
              {ending && <p lang={lang}>{ending}</p>}
              <dl>
                {won.length > 0 && <People label={say("winner")} ids={won} names={winners} />}
                {spared.length > 0 && <People label={say("spared")} ids={spared} />}
                {dead.length > 0 && <People label={say("dead")} ids={dead} dead />}
                <dt>{say("alive")}</dt>
                <dd>{say("alive_of", { alive: alive.length, all: alive.length + dead.length })}</dd>
              </dl>
            </section>
          );
        })}
      </div>
      {beliefs.length > 0 && (
        <details className={css.beliefs}>
          <summary>
            <Heading>{say("beliefs", { count: beliefs.length + more_beliefs })}</Heading>
          </summary>
          <ul>
            {beliefs.map((gap) => (
              <li key={gap.claim}>
                <button type="button" lang={here.lang} title={say("trace")} onClick={() => trace(gap.claim)}>
                  {gap.text}
                </button>
                {SIDES.filter((side) => gap[side].length).map((side) => (
                  <dl key={side} data-side={side}>
                    <People label={say(`believed_${side}`)} ids={gap[side]} />
                  </dl>
                ))}
              </li>
            ))}
          </ul>
          {more_beliefs > 0 && <small>{say("more", { count: more_beliefs })}</small>}
        </details>
      )}
    </>
  );
}

type PeopleProps = { label: string; ids: string[]; names?: Record<string, string>; dead?: boolean };

function People({ label, ids, names, dead }: PeopleProps) {
  const say = useWords(en, zh);
  const { nameOf, actorOf } = useCast();
  return (
    <>
      <dt>{label}</dt>
      <dd className={css.people}>
        {ids.slice(0, MOST_NAMED).map((id) => (
          <span key={id}>
            {actorOf(id) && <FaceOf who={id} size={20} dead={dead} />}
            {names?.[id] ?? nameOf(id)}
          </span>
        ))}
        {ids.length > MOST_NAMED && say("more", { count: ids.length - MOST_NAMED })}
      </dd>
    </>
  );
}
