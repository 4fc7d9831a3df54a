// The phases, and the votes so far. They ask the server for nothing, so an exported replay can show them.

import type { Schema } from "../api/client";
import { useCast } from "../cast";
import { timeOf } from "../clock";
import { Heading, Tag } from "../ui/controls";
import { useWords } from "../words";
import { Ballots } from "./Ballots";
import en from "./en.json";
import css from "./Game.module.css";
import zh from "./zh.json";

export function Phases({ scene: { phase, round } }: { scene: Schema["Scene"] }) {
  const say = useWords(en, zh);
  const { setting } = useCast();
  return (
    <section>
      <Heading>
        {say("phases")} {!!round && <Tag>{say("round", { round })}</Tag>}
      </Heading>
      <ol className={css.phases}>
        {setting.phases.map(({ id, name }) => (
          <li key={id} aria-current={id === phase?.id ? "step" : undefined}>
            {name}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function OpenVote({ ballots }: { ballots: Record<string, string> }) {
  const say = useWords(en, zh);
  if (Object.keys(ballots).length === 0) return null;
  return (
    <section>
      <Heading>{say("open_vote")}</Heading>
      <Ballots ballots={ballots} />
    </section>
  );
}

type VotesProps = { marks: Schema["Mark"][]; upTo: number; onSeek: (seq: number) => void };

export function Votes({ marks, upTo, onSeek }: VotesProps) {
  const say = useWords(en, zh);
  const votes = marks.filter(({ kind, seq, undone }) => kind === "vote" && !undone && seq <= upTo);
  return (
    <section>
      <Heading>{say("votes")}</Heading>
      {votes.length === 0 && <small>{say("no_votes")}</small>}
      {votes.toReversed().map((vote) => (
        <article key={vote.seq} className={css.vote}>
          <button type="button" onClick={() => onSeek(vote.seq)}>
            <time>{timeOf(vote.clock)}</time> {vote.text}
          </button>
          <Ballots ballots={vote.ballots} />
        </article>
      ))}
    </section>
  );
}
