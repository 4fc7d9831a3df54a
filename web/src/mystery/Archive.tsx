// Who the player is, and every loop that has been lived, remembered or not.

import type { Schema } from "../api/client";
import { useCast } from "../cast";
import { timeOf } from "../clock";
import css from "./notebook.module.css";
import { Part } from "./Part";
import { useSay } from "./say";

const PROFILE = ["identity", "codename", "contact"] as const;

export function Archive({ sheet: { profile, archive, timeline } }: { sheet: Schema["Sheet"] }) {
  const say = useSay();
  const { lang } = useCast().setting;
  const remembered = new Set(timeline.map(({ number }) => number));
  return (
    <>
      <Part title={say("profile")} about={say("profile_about")}>
        {PROFILE.map((part) => (
          <li key={part} className={css.fact}>
            <small>{say(part)}</small>
            {profile[part] ? <p lang={lang}>{profile[part]}</p> : <i>{say("unknown")}</i>}
          </li>
        ))}
      </Part>
      <Part title={say("loops")} count={archive.length} about={say(archive.length ? "loops_about" : "no_loops")}>
        {archive.toReversed().map((loop) => (
          <li key={loop.number}>
            <Entry loop={loop} isForgotten={!remembered.has(loop.number)} />
          </li>
        ))}
      </Part>
    </>
  );
}

export function Entry({ loop, isForgotten = false }: { loop: Schema["PastLoop"]; isForgotten?: boolean }) {
  const say = useSay();
  const { lang } = useCast().setting;
  return (
    <article className={css.entry} data-forgotten={isForgotten}>
      <header>
        <h3>{say("loop", { number: loop.number })}</h3>
        <strong lang={lang}>{loop.result}</strong>
      </header>
      <small>
        {[isForgotten && say("forgotten"), loop.chapter, say("ended_at", { time: timeOf(loop.ended) })]
          .filter(Boolean)
          .join(" · ")}
      </small>
      <ul lang={lang}>
        {[...new Set([...loop.events, loop.text])].filter(Boolean).map((event) => (
          <li key={event}>{event}</li>
        ))}
      </ul>
      <footer>
        <small>{say(loop.learnt.length ? "learnt" : "learnt_nothing")}</small>
        {loop.learnt.map((clue) => (
          <span key={clue} lang={lang}>
            {clue}
          </span>
        ))}
      </footer>
      <small>{say("known_by_then", { count: loop.known })}</small>
    </article>
  );
}
