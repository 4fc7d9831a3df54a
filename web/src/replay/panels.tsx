// The replay's side panels: everyone's status line, and the phase and votes so far.

import type { Schema } from "../api/client";
import { FaceOf, useCast } from "../cast";
import { timeOf } from "../clock";
import { Ballots } from "../game/Ballots";
import gameEn from "../game/en.json";
import game from "../game/Game.module.css";
import gameZh from "../game/zh.json";
import cast from "../run/CastPanel.module.css";
import runEn from "../run/en.json";
import runZh from "../run/zh.json";
import { Heading, Tag } from "../ui/controls";
import { Empty } from "../ui/states";
import { useWords } from "../words";
import css from "./Replay.module.css";

const LISTED = 40;

type PlayersProps = { scene: Schema["Scene"]; selected: string | null; onSelect: (who: string | null) => void };

export function Players({ scene: { figures, eyes }, selected, onSelect }: PlayersProps) {
  const say = useWords(runEn, runZh);
  const { nameOf } = useCast();
  return (
    <div className={`${cast.cast} ${css.cast}`}>
      <ul>
        {figures
          .filter(({ id }, index) => index < LISTED || id === selected)
          .map(({ id, alive, role, place, status, gesture, facts }) => (
            <li key={id}>
              <button
                type="button"
                data-alive={alive}
                aria-pressed={id === selected}
                onClick={() => onSelect(id === selected ? null : id)}
              >
                <FaceOf who={id} size={44} dead={!alive} />
                <span>
                  <b>{nameOf(id)}</b>
                  {role && <Tag tone={eyes ? "belief" : "truth"}>{role.name}</Tag>}
                </span>
                <small>{[place && nameOf(place), status].filter(Boolean).join(" · ")}</small>
                {gesture && <small>※ {gesture}</small>}
                {id === selected && <small>{facts.join(" · ")}</small>}
              </button>
            </li>
          ))}
      </ul>
      {figures.length > LISTED && <Empty>{say("more", { count: figures.length - LISTED })}</Empty>}
    </div>
  );
}

type VotesProps = { scene: Schema["Scene"]; marks: Schema["Mark"][]; onSeek: (seq: number) => void };

export function Votes({ scene: { phase, round, ballots }, marks, onSeek }: VotesProps) {
  const say = useWords(gameEn, gameZh);
  const { setting } = useCast();
  const votes = marks.filter(({ kind }) => kind === "vote");
  return (
    <div className={game.game}>
      <section>
        <Heading>
          {say("phases")} {!!round && <Tag>{say("round", { round })}</Tag>}
        </Heading>
        <ol className={game.phases}>
          {setting.phases.map(({ id, name }) => (
            <li key={id} aria-current={id === phase?.id ? "step" : undefined}>
              {name}
            </li>
          ))}
        </ol>
      </section>
      {Object.keys(ballots).length > 0 && (
        <section>
          <Heading>{say("open_vote")}</Heading>
          <Ballots ballots={ballots} />
        </section>
      )}
      <section>
        <Heading>{say("votes")}</Heading>
        {votes.length === 0 && <small>{say("no_votes")}</small>}
        {votes.toReversed().map((vote) => (
          <article key={vote.seq} className={game.vote}>
            <button type="button" onClick={() => onSeek(vote.seq)}>
              <time>{timeOf(vote.clock)}</time> {vote.text}
            </button>
            <Ballots ballots={vote.ballots} />
          </article>
        ))}
      </section>
    </div>
  );
}
