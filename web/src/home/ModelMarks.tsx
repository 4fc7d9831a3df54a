// Whether a key was found, and how a test of the model went.

import { Check, Minus } from "lucide-react";
import type { Schema } from "../api/client";
import css from "./forms.module.css";
import { useSay } from "./say";

export function KeyMark({ variable }: { variable: Schema["KeyVariable"] }) {
  const say = useSay();
  const Icon = variable.found ? Check : Minus;
  return (
    <small className={css.key} data-found={variable.found}>
      <code>{variable.name}</code>
      <span>
        <Icon size={12} aria-hidden /> {say(variable.found ? "found" : "not_found")}
      </span>
    </small>
  );
}

export function Trial({ trial }: { trial: Schema["TrialPassed"] | Schema["TrialFailed"] }) {
  const say = useSay();
  if ("cause" in trial)
    return (
      <div className={css.trial} data-passed="false">
        <b>{trial.cause}</b>
        <p>{trial.cure}</p>
      </div>
    );
  const { model, seconds, reply, usage } = trial;
  return (
    <div className={css.trial}>
      <b>{say("answered", { model, seconds: seconds.toFixed(2) })}</b>
      {reply ? <q>{reply}</q> : <p>{say("empty_reply")}</p>}
      <small>
        {say("tokens", { prompt: usage.prompt_tokens, completion: usage.completion_tokens })} ·{" "}
        {usage.cost === null ? say("cost_unknown") : `$${usage.cost.toFixed(6)}`}
      </small>
    </div>
  );
}
