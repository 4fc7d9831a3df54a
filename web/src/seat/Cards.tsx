// The two sheets of paper of a seat: who I am, and how it ended.

import type { ReactNode } from "react";
import type { Schema } from "../api/client";
import { Chibi } from "../art/Chibi";
import { FaceOf, useCast } from "../cast";
import { usePhrasing } from "../phrasing";
import { useWords } from "../words";
import css from "./Cards.module.css";
import en from "./en.json";
import zh from "./zh.json";

type Props = { sitting: Schema["Sitting"]; children?: ReactNode };

export function CharacterCard({ sitting: { me, brief, scene }, children }: Props) {
  const say = useWords(en, zh);
  const { setting, nameOf, actorOf } = useCast();
  const self = scene.figures.find(({ id }) => id === me);
  const parts = (["role", "goal", "persona"] as const).filter((part) => brief[part]);
  // The brief has most secrets twice, once with "I" and once by name.
  const secrets = brief.secrets.filter((secret) => !secret.includes(nameOf(me)));
  return (
    <article className={css.card} aria-label={say("character")}>
      <header className={css.portrait}>
        <svg viewBox="-44 -112 88 120" aria-hidden>
          <Chibi id={me} look={actorOf(me)?.look} />
        </svg>
        <div>
          <small>{say("you_are")}</small>
          <h2 lang={setting.lang}>{nameOf(me)}</h2>
          <p lang={setting.lang}>{[self?.role?.name, self?.team?.name].filter(Boolean).join(" · ")}</p>
        </div>
      </header>
      <dl>
        {parts.map((part) => (
          <div key={part}>
            <dt>{say(part)}</dt>
            <dd lang={setting.lang}>{brief[part]}</dd>
          </div>
        ))}
        {secrets.length > 0 && (
          <div className={css.secrets}>
            <dt>{say("secrets")}</dt>
            {[...new Set(secrets)].map((secret) => (
              <dd key={secret} lang={setting.lang}>
                {secret}
              </dd>
            ))}
          </div>
        )}
      </dl>
      {children && <footer>{children}</footer>}
    </article>
  );
}

export function EndingCard({ sitting: { me, scene }, words, children }: Props & { words?: string }) {
  const say = useWords(en, zh);
  const { outcome } = usePhrasing();
  const { setting, nameOf } = useCast();
  const hasWon = ({ id, team }: Schema["Figure"]) => scene.winners.some((won) => won.id === id || won.id === team?.id);
  const isMine = scene.figures.some((figure) => figure.id === me && hasWon(figure));
  return (
    <article className={css.card}>
      <div role="status" className={css.verdict}>
        {isMine && <small>{say("you_won")}</small>}
        <h2>{outcome(scene.winners)}</h2>
        <p lang={setting.lang}>{words}</p>
      </div>
      <ul className={css.unmasked} aria-label={say("unmasked")}>
        {scene.figures.map((figure) => (
          <li key={figure.id} data-won={hasWon(figure)}>
            <FaceOf who={figure.id} size={40} dead={!figure.alive} />
            <p>
              <b>{nameOf(figure.id)}</b> {figure.id === me && say("you")}
              <span>
                {[(figure.role ?? figure.team)?.name, !figure.alive && say("died")].filter(Boolean).join(" · ")}
              </span>
            </p>
          </li>
        ))}
      </ul>
      <footer>{children}</footer>
    </article>
  );
}
