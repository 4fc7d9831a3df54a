// The saved runs, with each fork under the run that it came from.

import { Bookmark, GitBranch } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import type { Schema } from "../api/client";
import { DAY, HOUR, MINUTE } from "../clock";
import { Button, Tag } from "../ui/controls";
import { Empty } from "../ui/states";
import { useLanguage } from "../words";
import { type Family, families } from "./families";
import css from "./Runs.module.css";
import { useSay } from "./say";

type Run = Schema["SavedRun"];
const PAGE = 12;

export function Runs({ runs }: { runs: Run[] }) {
  const say = useSay();
  const [most, setMost] = useState(PAGE);
  const all = families(runs);
  if (!all.length) return <Empty>{say("no_runs")}</Empty>;
  return (
    <div className={css.runs}>
      <Branches families={all.slice(0, most)} />
      {all.length > most && (
        <Button onClick={() => setMost(most * 3)}>{say("older", { count: all.length - most })}</Button>
      )}
    </div>
  );
}

function Branches({ families }: { families: Family<Run>[] }) {
  return (
    <ul>
      {families.map(({ run, forks }) => (
        <li key={run.id}>
          <Row run={run} />
          {forks.length > 0 && <Branches families={forks} />}
        </li>
      ))}
    </ul>
  );
}

function Row({ run }: { run: Run }) {
  const say = useSay();
  const { lang } = useLanguage();
  const { summary } = run;
  const saved = <time>{new Date(run.saved_at).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" })}</time>;
  if (!summary)
    return (
      <div className={css.row}>
        <p>
          <b>{run.title}</b> <Tag tone="mistake">{say("cannot_open")}</Tag>
        </p>
        <small>{run.fault}</small>
        {saved}
      </div>
    );
  return (
    <Link className={css.row} href={`/run/${encodeURIComponent(run.id)}`} title={run.id}>
      <p>
        <b>{run.title}</b>
        {run.playing && <Tag tone="belief">{say("playing")}</Tag>}
        {run.current && <Tag tone="truth">{say("current")}</Tag>}
        {run.forked_at !== null && (
          <span>
            <GitBranch size={13} aria-hidden /> {say("forked", { at: run.forked_at })}
          </span>
        )}
        {summary.checkpoints.map(({ name, seq }) => (
          <span key={`${seq} ${name}`}>
            <Bookmark size={13} role="img" aria-label={say("checkpoint")} /> {name}
          </span>
        ))}
      </p>
      <small>
        <Progress summary={summary} /> · {say("events", { count: run.seq.toLocaleString(lang) })} ·{" "}
        {say(`in_${summary.lang}`)} · {summary.model ?? say("built_in")} · {say("seed")} {summary.seed}
      </small>
      {saved}
    </Link>
  );
}

/** How much story there is, and how it ended. */
export function Progress({ summary }: { summary: Schema["SaveSummary"] }) {
  const say = useSay();
  const { elapsed, winners, ended } = summary;
  const span = {
    days: Math.floor(elapsed / DAY),
    hours: Math.floor((elapsed % DAY) / HOUR),
    minutes: Math.floor((elapsed % HOUR) / MINUTE),
  };
  const length = say(
    span.days ? "days_in" : span.hours ? "hours_in" : span.minutes ? "minutes_in" : "just_begun",
    span,
  );
  const end = winners.length ? say("won", { winners: winners.join(say("comma")) }) : ended && say("ended");
  return end ? `${end} · ${length}` : length;
}
