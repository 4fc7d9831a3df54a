// The final report as a paper dossier. It asks the server for nothing, so an exported replay can show it.

import type { ReactNode } from "react";
import { FaceOf, useCast } from "../cast";
import { Ballots } from "../game/Ballots";
import { usePhrasing } from "../phrasing";
import { useWords } from "../words";
import { Lie, Matter, Question } from "./beliefs";
import css from "./Dossier.module.css";
import { Aim, Death, Tie } from "./deeds";
import en from "./en.json";
import { Chapter, type Reading, ReadingContext, Told, usePhrases, When } from "./parts";
import rows from "./rows.module.css";
import seals from "./seals.json";
import zh from "./zh.json";

type Sheet = Pick<Reading, "dossier">;

/** The children go under the ending. */
export function Dossier({ children, ...reading }: Reading & { children?: ReactNode }) {
  return (
    <ReadingContext value={reading}>
      <div className={css.desk}>
        <article className={css.paper}>
          <Cover dossier={reading.dossier}>{children}</Cover>
          <Chapters dossier={reading.dossier} />
          <Figures dossier={reading.dossier} />
        </article>
      </div>
    </ReadingContext>
  );
}

function Cover({ dossier: { report, winners, cast }, children }: Sheet & { children: ReactNode }) {
  const [say, phrase, { outcome }] = [useWords(en, zh), usePhrases(), usePhrasing()];
  const { setting, nameOf } = useCast();
  const isOver = report.ending.id !== null;
  return (
    <header className={css.cover}>
      <span className={css.seal} data-over={isOver} lang="zh" aria-hidden>
        {isOver ? seals.over : seals.so_far}
      </span>
      <small>{say(isOver ? "final" : "so_far")}</small>
      <h2 lang={setting.lang}>{setting.title}</h2>
      {winners.length > 0 && <strong>{outcome(winners)}</strong>}
      <p className={css.ending} lang={setting.lang}>
        {report.ending.text}
      </p>
      {isOver && <When at={{ ...report.ending.at, place: null }} />}
      {children}
      <ul className={css.cast} data-crowded={cast.rows.length > 12}>
        {cast.rows.map(({ id, alive, role, has_won }) => (
          <li key={id} data-won={has_won}>
            <span>
              <FaceOf who={id} size={cast.rows.length > 12 ? 40 : 60} dead={!alive} />
            </span>
            <b>{alive ? nameOf(id) : phrase("dead", { name: nameOf(id) })}</b>
            {role && <small>{role.name}</small>}
          </li>
        ))}
      </ul>
      {cast.left_out > 0 && <p className={css.note}>{phrase("left_out", { count: cast.left_out })}</p>}
    </header>
  );
}

function Chapters({ dossier: { report, votes } }: Sheet) {
  const [say, phrase] = [useWords(en, zh), usePhrases()];
  return (
    <>
      <Chapter title={phrase("loops")} section={report.loops} layout={rows.loops}>
        {({ text }) => <Told>{text}</Told>}
      </Chapter>
      <Chapter title={phrase("deaths")} section={report.deaths} layout={rows.deaths}>
        {(death) => <Death death={death} />}
      </Chapter>
      <Chapter title={phrase("tragedies")} section={report.tragedies} layout={rows.tragedies}>
        {({ at, text }) => (
          <>
            <When at={at} />
            <Told>{text}</Told>
          </>
        )}
      </Chapter>
      <Chapter
        title={phrase("questions")}
        section={report.questions}
        layout={rows.questions}
        note={report.deaths.rows.length > 0 && phrase("dead_note")}
      >
        {(question) => <Question question={question} />}
      </Chapter>
      <Chapter title={phrase("claims")} section={report.claims} layout={rows.matters}>
        {(matter) => <Matter matter={matter} />}
      </Chapter>
      <Chapter title={phrase("lies")} section={report.lies} layout={rows.lies}>
        {(lie) => <Lie lie={lie} />}
      </Chapter>
      <Chapter title={phrase("alliances")} section={report.alliances} layout={rows.ties}>
        {(tie) => <Tie tie={tie} kind="alliance" />}
      </Chapter>
      <Chapter title={phrase("rifts")} section={report.rifts} layout={rows.ties}>
        {(tie) => <Tie tie={tie} kind="rift" />}
      </Chapter>
      <Chapter title={phrase("aims")} section={report.aims} layout={rows.aims}>
        {(aim) => <Aim aim={aim} />}
      </Chapter>
      <Chapter title={say("votes")} section={votes} layout={rows.votes}>
        {({ at, text, ballots }) => (
          <>
            <When at={at} />
            <Told>{text}</Told>
            <Ballots ballots={ballots} />
          </>
        )}
      </Chapter>
    </>
  );
}

function Figures({ dossier: { outcome, metrics } }: Sheet) {
  const say = useWords(en, zh);
  return (
    <section className={css.chapter}>
      <h3>{say("figures")}</h3>
      <dl className={css.totals}>
        {(["actions", "events", "calls", "fallbacks"] as const).map((count) => (
          <div key={count}>
            <dt>{say(count)}</dt>
            <dd>{outcome[count].toLocaleString("en")}</dd>
          </div>
        ))}
      </dl>
      <dl className={css.metrics}>
        {metrics.map(({ name, text }) => (
          <div key={name}>
            <dt>{name.replaceAll("_", " ")}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <p className={css.colophon}>{say("colophon", { seed: outcome.seed, digest: outcome.digest.slice(0, 12) })}</p>
    </section>
  );
}
