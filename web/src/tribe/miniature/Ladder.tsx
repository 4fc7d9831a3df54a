// The four forms as a ladder, the roster of foragers, and the evidence that earned the chosen one its form.

import { Flame, Footprints, ScrollText, Search } from "lucide-react";
import type { CSSProperties } from "react";
import type { Schema } from "../../api/client";
import { colourOf } from "../../art/look";
import { FaceOf, useCast } from "../../cast";
import { usePhrasing } from "../../phrasing";
import { useWords } from "../../words";
import type { ViewProps } from "../view";
import en from "./en.json";
import css from "./Ladder.module.css";
import zh from "./zh.json";

const RUNGS = [
  ["explorer", Footprints],
  ["recorder", ScrollText],
  ["verifier", Search],
  ["guide", Flame],
] as const;

export function Ladder({ day, selected, onSelect }: Pick<ViewProps, "day" | "selected" | "onSelect">) {
  const say = useWords(en, zh);
  const { list } = usePhrasing();
  const { actorOf } = useCast();
  const chosen = day.foragers.find(({ id }) => id === selected);
  return (
    <section className={css.panel} aria-label={say("forms")}>
      <h2>{say("forms")}</h2>
      <ol className={css.ladder}>
        {RUNGS.map(([form, Icon]) => {
          const holders = day.foragers.filter((forager) => forager.present && forager.form === form);
          const names = holders.length ? list(holders.map(({ name }) => name)) : say("nobody");
          return (
            <li key={form} data-reached={holders.length > 0} aria-current={chosen?.form === form}>
              <Icon aria-hidden />
              <b>{say(form)}</b>
              <small>{say(`${form}_earned`)}</small>
              <span role="img" aria-label={names} title={names}>
                {holders.map(({ id }) => (
                  <FaceOf key={id} who={id} size={20} />
                ))}
              </span>
            </li>
          );
        })}
      </ol>
      <ul className={css.roster} aria-label={say("foragers")}>
        {day.foragers.map(({ id, name, form, present }) => (
          <li key={id} style={{ "--own": colourOf(id, actorOf(id)?.look) } as CSSProperties}>
            <button
              type="button"
              aria-pressed={id === selected}
              aria-label={say("named", { name, form: say(present ? form : "gone") })}
              onClick={() => onSelect(id === selected ? null : id)}
            >
              <FaceOf who={id} size={34} dead={!present} />
              <span>{name}</span>
            </button>
          </li>
        ))}
      </ul>
      <div className={css.record}>{chosen ? <Record forager={chosen} day={day} /> : <p>{say("choose")}</p>}</div>
    </section>
  );
}

function Record({ forager, day }: { forager: Schema["Forager"]; day: Schema["Day"] }) {
  const say = useWords(en, zh);
  const { nameOf } = useCast();
  const { id, name, form, present, outing } = forager;
  const talk = day.tellings.filter(({ teller, listener }) => teller === id || listener === id);
  return (
    <>
      <h3>{say("named", { name, form: say(present ? form : "gone") })}</h3>
      <dl>
        {(["contributed", "retests", "authored"] as const).map((measure) => (
          <div key={measure}>
            <dt>{say(measure)}</dt>
            <dd>{forager[measure]}</dd>
          </div>
        ))}
      </dl>
      {present && day.turn > 0 && <p>{outing?.text ?? say("rested")}</p>}
      {talk.map(({ teller, listener, claim, words }) => (
        <p key={`${teller} ${listener} ${claim}`}>
          <b>{say("told", { teller: nameOf(teller), listener: nameOf(listener) })}</b>
          {words}
        </p>
      ))}
    </>
  );
}
