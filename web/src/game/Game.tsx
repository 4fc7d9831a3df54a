// The state of play: phases, sides, endings, votes, checkpoints and seats.

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Bookmark } from "lucide-react";
import { http } from "../api/client";
import { useCast } from "../cast";
import { timeOf } from "../clock";
import { useWatching } from "../run/context";
import { useMarks } from "../timeline/useMarks";
import { Button, Heading, Tag } from "../ui/controls";
import { useWords } from "../words";
import { Faces } from "./Ballots";
import en from "./en.json";
import css from "./Game.module.css";
import { OpenVote, Phases, Votes } from "./Proceedings";
import { Seats } from "./Seats";
import zh from "./zh.json";

export function Game() {
  const say = useWords(en, zh);
  const { setting } = useCast();
  const { frame, status, seek } = useWatching();
  const { figures, ballots } = frame.scene;
  const marks = useMarks();
  const sides = setting.teams
    .map((team) => ({ ...team, members: figures.filter((figure) => figure.team?.id === team.id) }))
    .filter(({ members }) => members.length > 0);
  return (
    <div className={css.game}>
      <Phases scene={frame.scene} />
      {sides.length > 0 && (
        <section>
          <Heading>{say("teams")}</Heading>
          {sides.map(({ id, name, members }) => (
            <p key={id} className={css.side}>
              <span>
                {name} <small>{say("alive", { count: members.filter(({ alive }) => alive).length })}</small>
              </span>
              <Faces people={members} />
            </p>
          ))}
        </section>
      )}
      <OpenVote ballots={ballots} />
      <Votes marks={marks} upTo={frame.seq} onSeek={seek} />
      {status.checkpoints.length > 0 && (
        <section>
          <Heading>{say("checkpoints")}</Heading>
          {status.checkpoints.map(({ name, seq, clock }) => (
            <Button
              key={`${seq} ${name}`}
              className={css.checkpoint}
              kind="quiet"
              icon={Bookmark}
              onClick={() => seek(seq)}
            >
              <time>{timeOf(clock)}</time> {name}
            </Button>
          ))}
        </section>
      )}
      {status.doing !== "ended" && <Seats />}
      <Endings />
    </div>
  );
}

function Endings() {
  const say = useWords(en, zh);
  const { run, status, at, isLive } = useWatching();
  const { data: ways } = useQuery({
    queryKey: ["endings", run, isLive ? at : status.seq],
    queryFn: async () =>
      (await http.GET("/api/scenario/win_condition", { params: { query: { run } } })).data?.progress ?? [],
    placeholderData: keepPreviousData,
  });
  if (!ways?.length) return null;
  return (
    <section>
      <Heading>{say("to_win")}</Heading>
      {!isLive && <small>{say("as_of_now")}</small>}
      {ways.map(({ ending, condition, met, detail }) => (
        <details key={ending} className={css.ending}>
          <summary>
            <code>{ending}</code> {met && <Tag tone="truth">{say("met")}</Tag>}
          </summary>
          <code>{condition}</code>
          <p>{detail}</p>
        </details>
      ))}
    </section>
  );
}
