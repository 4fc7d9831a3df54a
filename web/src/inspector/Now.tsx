// Who the character is at heart, what it means to do, what it has concluded and how it feels.

import { CornerDownRight, Lock } from "lucide-react";
import type { Schema } from "../api/client";
import { useCast } from "../cast";
import { Bar, Tag } from "../ui/controls";
import { Body } from "./Body";
import css from "./Now.module.css";
import { Cited, Fold, Meta, Note, percent, Rows, Section, Told, useSay } from "./parts";

const AXES = ["extraversion", "intuition", "feeling", "judging"] as const;

export function Now({ profile }: { profile: Schema["Profile"] }) {
  const say = useSay();
  const { plan, insights, temperament } = profile;
  return (
    <>
      <Persona profile={profile} />
      <Section title={say("plan")}>
        {plan.length === 0 && <Note>{say("no_plan")}</Note>}
        <Rows>
          {plan.map((entry) => (
            <PlanEntry key={JSON.stringify(entry.goal)} entry={entry} />
          ))}
        </Rows>
      </Section>
      <Section title={say("insights")}>
        {insights.length === 0 && <Note>{say("no_insights")}</Note>}
        <Rows>
          {insights.map(({ insight, text, cited }) => (
            <li key={JSON.stringify(insight)}>
              <Told>{text}</Told>
              {cited.length > 0 && (
                <Fold label={say("rests_on", { count: cited.length })}>
                  <Cited memories={cited} />
                </Fold>
              )}
            </li>
          ))}
        </Rows>
      </Section>
      <Section title={say("body")}>
        {profile.alive && profile.brief.body.length > 0 && <Told>{profile.brief.body.join(" ")}</Told>}
        <Body who={profile.id} />
      </Section>
      <Section title={say("temperament")}>
        {AXES.map((axis) => (
          <p key={axis} className={css.axis}>
            <span>{say(`${axis}_low`)}</span>
            <span role="img" aria-label={percent(temperament[axis] ?? 0.5)}>
              <i style={{ left: percent(temperament[axis] ?? 0.5) }} />
            </span>
            <span>{say(`${axis}_high`)}</span>
          </p>
        ))}
      </Section>
    </>
  );
}

function Persona({ profile: { persona, secret, brief } }: { profile: Schema["Profile"] }) {
  const say = useSay();
  const { lang } = useCast().setting;
  const briefing = [brief.role, brief.goal].filter(Boolean).join(" ");
  if (!(persona || secret || briefing)) return null;
  return (
    <div className={css.persona}>
      {persona && <p lang={lang}>{persona}</p>}
      {secret && (
        <p lang={lang}>
          <b>{say("secret")}</b> {secret}
        </p>
      )}
      {briefing && (
        <details>
          <summary>{say("briefing")}</summary>
          <p lang={lang}>{briefing}</p>
        </details>
      )}
    </div>
  );
}

function PlanEntry({ entry }: { entry: Schema["PlanEntry"] }) {
  const say = useSay();
  const { aim, done, steps, next, blocked, origin, pursued } = entry;
  const progress = say("progress", { done, steps });
  return (
    <li>
      <Told>{aim}</Told>
      {(pursued || origin !== "wanted" || steps > 1) && (
        <Meta>
          {pursued && <Tag tone="belief">{say("pursued")}</Tag>}
          {origin !== "wanted" && <Tag>{say(`origin_${origin}`)}</Tag>}
          {steps > 1 && (
            <span className={css.progress}>
              <Bar share={done / steps} label={progress} tone="belief" />
              {progress}
            </span>
          )}
        </Meta>
      )}
      {next && (
        <p className={css.step}>
          <CornerDownRight size={13} aria-hidden />
          {say("next", { act: next })}
        </p>
      )}
      {blocked && (
        <p className={css.step} data-blocked>
          <Lock size={13} aria-hidden />
          {say("blocked", { why: blocked })}
        </p>
      )}
    </li>
  );
}
