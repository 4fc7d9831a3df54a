// What the character feels toward each of the others, and how it came to.

import type { Schema } from "../api/client";
import { FaceOf, useCast } from "../cast";
import { useWatching } from "../run/context";
import { Bar } from "../ui/controls";
import { Empty } from "../ui/states";
import css from "./lists.module.css";
import { Fold, Meta, Note, percent, Rows, Told, useSay, When } from "./parts";

const FEELINGS = [
  { feeling: "trust", tone: "belief" },
  { feeling: "fear", tone: "mistake" },
  { feeling: "suspicion", tone: "truth" },
] as const;

export function Ties({ profile: { relationships } }: { profile: Schema["Profile"] }) {
  const say = useSay();
  if (relationships.length === 0) return <Empty>{say("no_ties")}</Empty>;
  return (
    <Rows>
      {relationships.map((tie) => (
        <Tie key={tie.who} tie={tie} />
      ))}
    </Rows>
  );
}

function Tie({ tie }: { tie: Schema["Relationship"] }) {
  const say = useSay();
  const { select, frame } = useWatching();
  const { nameOf } = useCast();
  const { who, impression, unlocked_names, history } = tie;
  const isDead = frame.scene.figures.some(({ id, alive }) => id === who && !alive);
  return (
    <li className={css.tie}>
      <button type="button" className={css.other} onClick={() => select(who)}>
        <FaceOf who={who} size={30} dead={isDead} />
        {nameOf(who)}
      </button>
      <Told>{impression}</Told>
      <div className={css.feelings}>
        {FEELINGS.map(({ feeling, tone }) => (
          <div key={feeling}>
            <span>
              {say(feeling)} <b>{percent(tie[feeling])}</b>
            </span>
            <Bar share={tie[feeling]} label={say(feeling)} tone={tone} />
          </div>
        ))}
      </div>
      {unlocked_names.length > 0 && <Note>{say("unlocks", { verbs: unlocked_names.join(say("comma")) })}</Note>}
      {history.length > 0 && (
        <Fold label={say("history", { count: history.length })}>
          <ol className={css.history}>
            {history.toReversed().map((change) => (
              <Change key={change.memory} change={change} />
            ))}
          </ol>
        </Fold>
      )}
    </li>
  );
}

function Change({ change: { feeling, by, value, recalled, cause } }: { change: Schema["FeelingChange"] }) {
  const say = useSay();
  const known = FEELINGS.find((it) => it.feeling === feeling);
  return (
    <li>
      <Meta>
        <When {...recalled} />
        <b data-feeling={feeling}>
          {known ? say(known.feeling) : feeling} {percent(value - by)} → {percent(value)}
        </b>
      </Meta>
      <p>{recalled.text}</p>
      {cause && <Note>{say("cause", { what: cause.text })}</Note>}
    </li>
  );
}
