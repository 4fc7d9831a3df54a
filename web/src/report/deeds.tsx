// The rows that tell what people did: a death, a tie and an aim.

import { FaceOf, useCast } from "../cast";
import { useWords } from "../words";
import en from "./en.json";
import { type Row, Rows, Told, usePhrases, Verdict, When } from "./parts";
import css from "./rows.module.css";
import zh from "./zh.json";

export function Death({ death }: { death: Row<"deaths"> }) {
  return (
    <>
      <FaceOf who={death.who} size={48} dead />
      <When at={death.at} />
      <Told>{death.text}</Told>
    </>
  );
}

export function Tie({ tie, kind }: { tie: Row<"alliances">; kind: "alliance" | "rift" }) {
  const say = useWords(en, zh);
  const mean = (when: "before" | "after") =>
    (tie.trust.reduce((sum, trust) => sum + trust[when], 0) / tie.trust.length).toFixed(2);
  return (
    <>
      <span className={css.tie} data-kind={kind}>
        {tie.people.ids.slice(0, 5).map((id) => (
          <span key={id}>
            <FaceOf who={id} size={36} />
          </span>
        ))}
        <small>{say("trust", { before: mean("before"), after: mean("after") })}</small>
      </span>
      <Told>{tie.text}</Told>
      <Rows className={css.deeds} section={{ ...tie.deeds, left_out: 0 }}>
        {({ at, text }) => (
          <>
            <When at={{ ...at, place: null }} /> <Told>{text}</Told>
          </>
        )}
      </Rows>
    </>
  );
}

export function Aim({ aim }: { aim: Row<"aims"> }) {
  const [say, phrase] = [useWords(en, zh), usePhrases()];
  const name = useCast().nameOf(aim.who);
  const isDone = aim.outcome === "achieved";
  return (
    <>
      <FaceOf who={aim.who} size={36} />
      <div>
        <small>
          {aim.secret ? phrase("secretly", { name }) : name} {aim.at && <When at={{ ...aim.at, place: null }} />}
        </small>
        <p>
          <Told>{aim.text}</Told>
        </p>
      </div>
      <Verdict verdict={isDone ? "right" : "wrong"} label={say(isDone ? "done" : "not_done")} />
    </>
  );
}
