// The analyst's board: everything that is known of the tribe on one turn.

import { Eye, EyeOff } from "lucide-react";
import type { Schema } from "../../api/client";
import type { ViewProps } from "../view";
import { Attacks } from "./Attacks";
import css from "./Board.module.css";
import { Cases } from "./Cases";
import { Experience } from "./Experience";
import { Knowledge } from "./Knowledge";
import { Rules, Tasks } from "./lists";
import { useSay, Who } from "./parts";
import { Survey } from "./Survey";

type TruthProps = { truth: boolean; onTruth: (on: boolean) => void };

function Truth({ truth, onTruth, secrets }: TruthProps & { secrets: Schema["Secrets"] | null }) {
  const say = useSay();
  return (
    <section className={css.truth} aria-label={say("truth_panel")} data-on={truth}>
      <button type="button" role="switch" aria-checked={truth} onClick={() => onTruth(!truth)}>
        <span>{truth ? <Eye size={14} aria-hidden /> : <EyeOff size={14} aria-hidden />}</span>
        {say("truth")}
      </button>
      {secrets ? (
        <dl>
          <div>
            <dt>{say("hidden_rule")}</dt>
            <dd>{secrets.rule}</dd>
          </div>
          <div>
            <dt>{say("zero")}</dt>
            <dd>
              {secrets.zeros.length === 0 && say("no_zero")}
              {secrets.zeros.map((who, index) => (
                <span key={index}>
                  <Who id={who} /> <small>{say("nth_rumour", { number: index + 1 })}</small>
                </span>
              ))}
            </dd>
          </div>
        </dl>
      ) : (
        <p>{say("truth_about")}</p>
      )}
    </section>
  );
}

export function Board({ land, day, selected, onSelect, truth, onTruth }: ViewProps & TruthProps) {
  return (
    <div className={css.board}>
      <div className={css.panels}>
        <Truth truth={truth} onTruth={onTruth} secrets={truth ? day.secrets : null} />
        <Survey land={land} day={day} selected={selected} />
        <Experience land={land} day={day} selected={selected} onSelect={onSelect} />
        <Knowledge day={day} />
        <Tasks day={day} />
        <Rules day={day} />
        <Cases land={land} day={day} />
        <Attacks day={day} />
      </div>
    </div>
  );
}
