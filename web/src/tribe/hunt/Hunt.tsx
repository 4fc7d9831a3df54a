// The hunt for patient zero: its rules, then the graph, the record and the race.

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { answer } from "../../answer";
import { http, type Schema } from "../../api/client";
import { FaceOf, useCast } from "../../cast";
import { SECOND } from "../../clock";
import { Button, Heading } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Failure, Fetched } from "../../ui/states";
import { useWords } from "../../words";
import { called } from "../wording";
import en from "./en.json";
import { Graph } from "./Graph";
import css from "./Hunt.module.css";
import { Clock, Inquiry, Word } from "./Race";
import { LINES, type Line } from "./threads";
import zh from "./zh.json";

type Props = { run: string; land: Schema["Land"]; onClose: () => void };

const focus = (element: HTMLElement | null) => element?.focus({ preventScroll: true });

function Stroke({ line }: { line: Line }) {
  return (
    <svg aria-hidden="true" width={34} height={10}>
      <path data-line={line} d="M2 5H32" />
    </svg>
  );
}

function Briefing({ hunt, onStart }: { hunt: Schema["Hunt"]; onStart: () => void }) {
  const say = useWords(en, zh);
  return (
    <div className={css.briefing}>
      <div className={css.lineUp}>
        {hunt.suspects.map((who) => (
          <FaceOf key={who} who={who} size={52} />
        ))}
      </div>
      <p>{say("about")}</p>
      <dl>
        {LINES.map((line) => (
          <div key={line}>
            <dt data-line={line}>
              <Stroke line={line} /> {say(line)}
            </dt>
            <dd>{say(`${line}_about`)}</dd>
          </div>
        ))}
      </dl>
      <p>
        <b>{say("tip")}</b>
      </p>
      <p>{say(hunt.tribe_takes === null ? "terms_alone" : "terms", { penalty: hunt.penalty })}</p>
      <Button kind="seal" onClick={onStart}>
        {say("start")}
      </Button>
    </div>
  );
}

function Transcript({ hunt, land, shown }: { hunt: Schema["Hunt"]; land: Schema["Land"]; shown: Line[] }) {
  const say = useWords(en, zh);
  const { nameOf } = useCast();
  const blanks = ({ giver, taker, turn }: Schema["Passing"]) => ({
    giver: giver === null ? say("the_stone") : nameOf(giver),
    taker: nameOf(taker),
    turn,
  });
  const sentences = {
    handed: hunt.handed.map((passing) => say(passing.giver === null ? "handed_stone" : "handed_line", blanks(passing))),
    claimed: hunt.claimed.map((passing) => say("claimed_line", blanks(passing))),
    tested: hunt.tested.map(({ who, turn, sky, region, good }) =>
      say(good ? "tested_for" : "tested_against", {
        name: nameOf(who),
        turn,
        sky: called(sky, land.skies),
        region: called(region, land.regions),
      }),
    ),
  };
  return (
    <section className={css.record}>
      <Heading>{say("record")}</Heading>
      {LINES.filter((line) => shown.includes(line)).map((line) => (
        <div key={line}>
          <h4 data-line={line}>
            <Stroke line={line} /> {say(line)}
          </h4>
          <ul aria-label={say(line)}>
            {[...new Set(sentences[line])].map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
            {sentences[line].length === 0 && <li>{say("none")}</li>}
          </ul>
        </div>
      ))}
    </section>
  );
}

type ChaseProps = Omit<Props, "run"> & { hunt: Schema["Hunt"]; onAccuse: (who: string) => void };

function Chase({ hunt, land, onAccuse, onClose }: ChaseProps) {
  const say = useWords(en, zh);
  const [shown, setShown] = useState(LINES);
  const toggle = (line: Line) =>
    setShown(shown.includes(line) ? shown.filter((each) => each !== line) : [...shown, line]);
  return (
    <div className={css.chase}>
      <div className={css.race}>
        <Clock hunt={hunt} />
        <div role="status">
          <Word hunt={hunt} />
        </div>
        {hunt.state !== "running" && (
          <Button kind="seal" onClick={onClose}>
            {say("back")}
          </Button>
        )}
      </div>
      <div className={css.field}>
        {/* Focus lands here when the Start button goes, so that the keyboard keeps its place. */}
        <fieldset ref={focus} tabIndex={-1} className={css.legend} aria-label={say("lines")}>
          {LINES.map((line) => (
            <label key={line} data-line={line} title={say(`${line}_about`)}>
              <input type="checkbox" checked={shown.includes(line)} onChange={() => toggle(line)} />
              {say(line)}
              <Stroke line={line} />
            </label>
          ))}
        </fieldset>
        <Graph hunt={hunt} shown={shown} onAccuse={onAccuse} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className={css.papers} tabIndex={0}>
        {(hunt.tribe_takes !== null || hunt.inquiries.length > 0) && <Inquiry steps={hunt.inquiries} />}
        <Transcript hunt={hunt} land={land} shown={shown} />
      </div>
    </div>
  );
}

export function Hunt({ run, land, onClose }: Props) {
  const say = useWords(en, zh);
  const queries = useQueryClient();
  const params = { query: { run } };
  const queryKey = ["hunt", run];
  const query = useQuery({
    queryKey,
    queryFn: () => answer(http.GET("/api/tribe/hunt", { params })),
    refetchInterval: ({ state }) => state.data?.state === "running" && SECOND,
  });
  const move = useMutation({
    mutationFn: (who: string | null) =>
      answer(
        who === null
          ? http.POST("/api/tribe/hunt/start", { params })
          : http.POST("/api/tribe/hunt/guess", { params, body: { who } }),
      ),
    async onSuccess(hunt) {
      // A poll that set out earlier would turn the clock back.
      await queries.cancelQueries({ queryKey });
      queries.setQueryData(queryKey, hunt);
    },
  });
  const play = (who: string | null) => (move.isPending && move.variables === who) || move.mutate(who);
  return (
    <Dialog title={say("title")} onClose={onClose}>
      <Fetched query={query}>
        {(hunt) => (
          <div className={css.hunt}>
            <blockquote>{hunt.rumour}</blockquote>
            <Failure error={query.error ?? (hunt.zero === null && move.error)} />
            {hunt.state === "ready" ? (
              <Briefing hunt={hunt} onStart={() => play(null)} />
            ) : (
              <Chase hunt={hunt} land={land} onAccuse={play} onClose={onClose} />
            )}
          </div>
        )}
      </Fetched>
    </Dialog>
  );
}
