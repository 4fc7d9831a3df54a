// Worldlines: the run's family, and this run beside another from where they part.

import { GitFork } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { api, type Schema } from "../api/client";
import { useWatching } from "../run/context";
import { Field, Heading } from "../ui/controls";
import { Fetched } from "../ui/states";
import { useWords } from "../words";
import css from "./Compare.module.css";
import en from "./en.json";
import { familyOf, nearestTo } from "./family";
import { Worldlines } from "./Worldlines";
import zh from "./zh.json";

export function Compare() {
  const runs = api.useQuery("get", "/api/runs");
  return <Fetched query={runs}>{(saved) => <Among runs={saved.filter((run) => !run.fault)} />}</Fetched>;
}

function Among({ runs }: { runs: Schema["SavedRun"][] }) {
  const say = useWords(en, zh);
  const { run } = useWatching();
  const [chosen, choose] = useState<string>();
  const family = familyOf(run, runs);
  const world = runs.find(({ id }) => id === run)?.world;
  const strangers = runs.filter((it) => it.world === world && !family.some((kin) => kin.run === it));
  const nearest = nearestTo(run, runs);
  if (!chosen && nearest) choose(nearest);
  const other = runs.find(({ id }) => id === chosen);

  return (
    <div className={css.compare}>
      <aside>
        <Heading>{say("family")}</Heading>
        <ul className={css.family}>
          {family.map(({ run: { id, forked_at, seq }, depth }) => (
            <li
              key={id}
              style={{ marginLeft: 14 * Math.min(depth, 5) }}
              data-fork={depth > 0}
              data-side={id === run ? "here" : id === chosen ? "there" : undefined}
            >
              <button type="button" disabled={id === run} aria-pressed={id === chosen} onClick={() => choose(id)}>
                <b title={id}>{id}</b>
                <small>{forked_at ? say("forked_at", { at: forked_at, seq }) : say("events", { seq })}</small>
              </button>
              {id === run ? (
                <small>{say("on_screen")}</small>
              ) : (
                <Link href={`/run/${id}`} aria-label={say("open_run", { id })}>
                  {say("open")}
                </Link>
              )}
            </li>
          ))}
        </ul>
        {strangers.length > 0 && (
          <Field label={say("strangers")}>
            <select
              value={strangers.find(({ id }) => id === chosen)?.id ?? ""}
              onChange={(e) => choose(e.target.value || undefined)}
            >
              <option value="">{say("choose")}</option>
              {strangers.map(({ id }) => (
                <option key={id}>{id}</option>
              ))}
            </select>
          </Field>
        )}
      </aside>
      {other ? (
        <Worldlines key={other.id} other={other} />
      ) : (
        <div className={css.alone}>
          <GitFork size={40} strokeWidth={1.2} aria-hidden />
          <h2>{say("alone")}</h2>
          <p>{say("how_to_fork")}</p>
        </div>
      )}
    </div>
  );
}
