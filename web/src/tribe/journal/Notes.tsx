// What the journal writes down: the day's news, and what the whole tribe knows.

import type { Schema } from "../../api/client";
import { FaceOf, useCast } from "../../cast";
import { percent } from "../wording";
import css from "./Notes.module.css";
import { useSay } from "./say";

/** A busy day would push common knowledge off the page. */
const AT_FIRST = 3;

export function News({ day }: { day: Schema["Day"] }) {
  const say = useSay();
  const { lang } = useCast().setting;
  const news = [...new Set(day.news)].map((text) => (
    <li key={text} data-news>
      {text}
    </li>
  ));
  const outings = day.foragers.flatMap(({ id, outing }) => (outing ? [{ id, text: outing.text }] : []));
  return (
    <section>
      <h2>{say("news")}</h2>
      <ul className={css.hand} lang={lang}>
        {outings.map(({ id, text }) => (
          <li key={id}>
            <FaceOf who={id} size={18} />
            {text}
          </li>
        ))}
        {news.slice(0, AT_FIRST)}
      </ul>
      {news.length > AT_FIRST && (
        <details className={css.rest}>
          <summary>{say("more_news", { count: news.length - AT_FIRST })}</summary>
          <ul className={css.hand} lang={lang}>
            {news.slice(AT_FIRST)}
          </ul>
        </details>
      )}
      {!day.news.length && !outings.length && <p className={css.nothing}>{say("no_news")}</p>}
    </section>
  );
}

export function Knowledge({ day }: { day: Schema["Day"] }) {
  const say = useSay();
  const { nameOf, setting } = useCast();
  const lore = day.lore.filter(({ status }) => status !== "proposed").sort((one, other) => other.since - one.since);
  return (
    <section>
      <h2>{say("lore")}</h2>
      {day.meta_beliefs.map((text) => (
        <p key={text} className={css.lesson}>
          <small>{say("meta_belief")}</small>
          <span lang={setting.lang}>{text}</span>
        </p>
      ))}
      {!lore.length && <p className={css.nothing}>{say("no_lore")}</p>}
      <ul className={css.claims}>
        {lore.map(({ claim, text, status, since, author, confidence }) => (
          <li key={claim} data-standing={status}>
            <span lang={setting.lang}>{text}</span>
            <small>
              {[
                say("day", { turn: since }),
                status === "adopted" ? say("sure", { percent: percent(confidence) }) : say(status),
                author && say("put_forward", { name: nameOf(author) }),
              ]
                .filter(Boolean)
                .join(" · ")}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}
