// The rows that set belief beside the truth: a question, a weighty claim and a lie.

import { FaceOf, useCast } from "../cast";
import { People } from "../game/Ballots";
import { useWords } from "../words";
import en from "./en.json";
import { Camp, Claim, type Row, Rows, Told, usePhrases, Verdict, When } from "./parts";
import css from "./rows.module.css";
import zh from "./zh.json";

export function Question({ question }: { question: Row<"questions"> }) {
  const say = useWords(en, zh);
  const { actorOf } = useCast();
  const named = [question.truth].flat().filter((id): id is string => typeof id === "string" && !!actorOf(id));
  return (
    <>
      <h4>
        <Told>{question.text}</Told>
      </h4>
      <div className={css.truth}>
        <small>{say("truth")}</small>
        <span>
          {named.slice(0, 6).map((id) => (
            <FaceOf key={id} who={id} size={named.length > 3 ? 30 : 48} />
          ))}
        </span>
        <b>{question.truth_text}</b>
      </div>
      <div className={css.replies}>
        <small>{say("believed")}</small>
        <Rows section={question.replies}>
          {({ verdict, text, people }) => (
            <>
              <Verdict verdict={verdict} label={say(verdict)} />
              <b>{text}</b>
              <People ids={people.ids} />
              <small>{people.text}</small>
            </>
          )}
        </Rows>
      </div>
    </>
  );
}

export function Matter({ matter }: { matter: Row<"claims"> }) {
  const phrase = usePhrases();
  const verdict = String(matter.true ?? "unknown");
  return (
    <>
      <span className={css.stamp} data-verdict={verdict}>
        {phrase(verdict)}
      </span>
      <div>
        <Claim claim={matter.claim} text={matter.text} />
        {(["believed", "disbelieved", "unsure"] as const).map((camp) => (
          <Camp key={camp} crowd={matter[camp]} says={camp} />
        ))}
        {matter.never_heard.count > 0 && <small>{phrase("never_heard", { people: matter.never_heard.text })}</small>}
      </div>
    </>
  );
}

export function Lie({ lie }: { lie: Row<"lies"> }) {
  const phrase = usePhrases();
  return (
    <>
      <FaceOf who={lie.liar} size={44} />
      <div>
        <small>
          <When at={lie.at} /> {lie.times > 1 && ` · ${phrase("lie_times", { count: lie.times })}`}
        </small>
        <Claim claim={lie.claim} text={lie.text} />
        <Tellings tellings={lie.tellings} first={lie.at.seq} />
      </div>
      <div className={css.fate}>
        <Camp crowd={lie.believed} says="lie_believed" />
        {lie.believed.count === 0 && <small>{phrase(lie.reached.count ? "lie_unbelieved" : "lie_unheard")}</small>}
        <Rows section={lie.found_out}>
          {({ people, at }) => (
            <>
              <Camp crowd={people} says="found_out" />
              <When at={at} />
            </>
          )}
        </Rows>
        {lie.reached.count > 0 && lie.found_out.rows.length === 0 && <small>{phrase("never_found_out")}</small>}
        {lie.true && <small>{phrase("lie_true")}</small>}
      </div>
    </>
  );
}

function Tellings({ tellings, first }: { tellings: Row<"lies">["tellings"]; first: number }) {
  return (
    <Rows className={css.tellings} section={tellings}>
      {({ at, text, onward }) => (
        <>
          <Told>{text}</Told> {at.seq !== first && <When at={{ ...at, place: null }} />}
          {onward.length > 0 && <Tellings tellings={{ rows: onward, left_out: 0 }} first={first} />}
        </>
      )}
    </Rows>
  );
}
