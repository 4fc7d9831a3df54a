// The board's two lists: the tasks that are posted, and the rules that the tribe lives by.

import { ChevronsUp } from "lucide-react";
import type { Schema } from "../../api/client";
import { Tag } from "../../ui/controls";
import css from "./lists.module.css";
import { Note, Panel, Scroll, useSay, Who } from "./parts";

const TONES = { survive: "plain", verify: "belief", investigate: "mistake" } as const;

export function Tasks({ day }: { day: Schema["Day"] }) {
  const say = useSay();
  const tasks = day.tasks.toSorted((one, other) => other.priority - one.priority);
  return (
    <Panel area="tasks" title={say("tasks")} about={say("tasks_about")}>
      {tasks.length === 0 ? (
        <Note>{say("no_tasks")}</Note>
      ) : (
        <div className={css.tasks}>
          <Scroll label={say("posted")}>
            <ul>
              {tasks.map(({ key, kind, text, since, priority, claimant }) => (
                <li key={key}>
                  <p>{text}</p>
                  <footer>
                    <Tag tone={TONES[kind]}>{say(`task_${kind}`)}</Tag>
                    <span>{since < day.turn ? say("age", { days: day.turn - since }) : say("new")}</span>
                    {priority > 1 && (
                      <b>
                        <ChevronsUp size={14} aria-hidden />
                        {say("raised", { priority })}
                      </b>
                    )}
                    {claimant ? <Who id={claimant} /> : <span>{say("unclaimed")}</span>}
                  </footer>
                </li>
              ))}
            </ul>
          </Scroll>
        </div>
      )}
    </Panel>
  );
}

export function Rules({ day }: { day: Schema["Day"] }) {
  const say = useSay();
  return (
    <Panel area="rules" title={say("rules")}>
      {day.meta_beliefs.length === 0 && <Note>{say("no_meta")}</Note>}
      {day.meta_beliefs.map((belief) => (
        <p key={belief} className={css.meta}>
          {belief}
        </p>
      ))}
      <ul className={css.rules} aria-label={say("in_force")}>
        {day.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </Panel>
  );
}
