// What the character knows, believes, feels and plans, and the votes that it has seen.

import type { ReactNode } from "react";
import type { Schema } from "../api/client";
import { FaceOf, useCast } from "../cast";
import { Ballots } from "../game/Ballots";
import { OpenVote } from "../game/Proceedings";
import { Heading } from "../ui/controls";
import { useWords } from "../words";
import en from "./en.json";
import css from "./Seat.module.css";
import zh from "./zh.json";

export function Mind({ sitting, entries }: { sitting: Schema["Sitting"]; entries: Schema["Entry"][] }) {
  const say = useWords(en, zh);
  const { setting, nameOf } = useCast();
  const { brief, scene, knowledge, beliefs, relationships, plan } = sitting;
  const lines = (texts: string[]) => [...new Set(texts)].map((text) => <li key={text}>{text}</li>);
  const feelings = Object.entries(relationships).map(([who, opinion]) => (
    <li key={who} className={css.feeling}>
      <FaceOf who={who} />
      <p>
        <b>{nameOf(who)}</b> {opinion}
      </p>
    </li>
  ));
  const part = (title: string, items: ReactNode[], tone?: string) => (
    <section>
      <Heading>{title}</Heading>
      {items.length ? (
        <ul lang={setting.lang} data-tone={tone}>
          {items}
        </ul>
      ) : (
        <small>{say("nothing_yet")}</small>
      )}
    </section>
  );
  const votes = votesIn(entries);
  return (
    <div className={css.mind}>
      <p lang={setting.lang}>{brief.phase}</p>
      <OpenVote ballots={scene.ballots} />
      {votes.length > 0 && (
        <section>
          <Heading>{say("votes")}</Heading>
          {votes.toReversed().map(({ count, ballots }, index) => (
            <details key={count.seq} open={index === 0}>
              <summary lang={setting.lang}>{count.lines[0]?.text}</summary>
              <Ballots ballots={ballots} />
            </details>
          ))}
        </section>
      )}
      {part(say("believe"), lines(beliefs), "belief")}
      {part(say("plan"), lines(plan))}
      {part(say("feel"), [...lines(brief.body), ...feelings])}
      {part(say("know"), lines(knowledge), "truth")}
    </div>
  );
}

function votesIn(entries: Schema["Entry"][]) {
  const votes: { count: Schema["Entry"]; ballots: Record<string, string> }[] = [];
  let ballots: Record<string, string> = {};
  for (const entry of entries) {
    if (entry.type === "voted" && entry.actor && typeof entry.data.target === "string") {
      ballots[entry.actor] = entry.data.target;
    } else if (entry.type === "vote_complete") {
      votes.push({ count: entry, ballots });
      ballots = {};
    }
  }
  return votes;
}
