// The evidence in each dispute: every trial, by sky and region, and what the tribe made of it.

import { Check, X } from "lucide-react";
import type { Schema } from "../../api/client";
import { useCast } from "../../cast";
import { Tag } from "../../ui/controls";
import type { ViewProps } from "../view";
import css from "./Cases.module.css";
import { Note, Panel, useSay, Who } from "./parts";

const TONES = { open: "mistake", narrowed: "belief", refuted: "plain", upheld: "belief", struck: "plain" } as const;

function Trial({ trial: { who, turn, good, retest } }: { trial: Schema["Trial"] }) {
  const say = useSay();
  const blanks = { name: useCast().nameOf(who), turn, result: say(good ? "good" : "bad") };
  const label = say(retest ? "retested" : "tried", blanks);
  return (
    <span className={css.trial} data-good={good} data-retest={retest} role="img" aria-label={label} title={label}>
      <span>{blanks.name}</span>
      {good ? <Check size={12} strokeWidth={3} /> : <X size={12} strokeWidth={3} />}
      {turn}
    </span>
  );
}

function Case({ land, dispute, isRecent }: { land: Schema["Land"]; dispute: Schema["Case"]; isRecent: boolean }) {
  const say = useSay();
  const { text, opened, closed, outcome, repair, retracted, planted } = dispute;
  return (
    <details className={css.case} open={isRecent || closed === null}>
      <summary>
        <b>{text}</b> <Tag tone={TONES[outcome]}>{say(`outcome_${outcome}`)}</Tag>{" "}
        {planted !== null && <Tag tone="truth">{say(planted ? "planted" : "natural")}</Tag>}{" "}
        <time>{closed === null ? say("opened", { opened }) : say("lasted", { opened, closed })}</time>
      </summary>
      <table>
        <thead>
          <tr>
            <td />
            {land.skies.map(({ id, name }) => (
              <th key={id} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {land.regions.map((region) => (
            <tr key={region.id}>
              <th scope="row">{region.name}</th>
              {land.skies.map((sky) => {
                const isCovered = dispute.skies.includes(sky.id) && dispute.regions.includes(region.id);
                const trials = dispute.trials.filter((trial) => trial.sky === sky.id && trial.region === region.id);
                return (
                  <td key={sky.id} data-covered={isCovered}>
                    {trials.map((trial) => (
                      <Trial key={`${trial.who} ${trial.turn}`} trial={trial} />
                    ))}
                    {isCovered && trials.length === 0 && say("untried")}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <dl>
        {repair && (
          <>
            <dt>{say("repair")}</dt>
            <dd className={css.repair}>{repair}</dd>
          </>
        )}
        {retracted.length > 0 && (
          <>
            <dt>{say("retracted")}</dt>
            <dd>
              <ol>
                {retracted.map((who) => (
                  <li key={who}>
                    <Who id={who} />
                  </li>
                ))}
              </ol>
            </dd>
          </>
        )}
      </dl>
    </details>
  );
}

export function Cases({ land, day }: Pick<ViewProps, "land" | "day">) {
  const say = useSay();
  return (
    <Panel area="cases" title={say("cases")} about={say("cases_about")}>
      {day.cases.toReversed().map((dispute, index) => (
        <Case key={`${dispute.claim} ${dispute.opened}`} land={land} dispute={dispute} isRecent={index < 2} />
      ))}
      <Note>{say(day.cases.length ? "cases_key" : "no_cases")}</Note>
    </Panel>
  );
}
