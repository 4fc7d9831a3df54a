// A tool that the character called: how it went, or the question whether it may.

import { Check, ShieldQuestion, Wrench, X } from "lucide-react";
import type { Schema } from "../api/client";
import { Button, Tag } from "../ui/controls";
import { revealed, textsIn } from "./exactly";
import { Note, Row, Stack } from "./parts";
import shared from "./parts.module.css";
import { useSay } from "./say";
import css from "./ToolCall.module.css";
import type { Turn } from "./useTurn";

type Use = Schema["ToolUse"];
const TONES: Partial<Record<Use["status"], "belief" | "mistake">> = {
  ok: "belief",
  error: "mistake",
  invalid: "mistake",
  unknown: "mistake",
};

export function ToolCall({ use, turn }: { use: Use; turn?: Turn }) {
  const say = useSay();
  const name = <code>{use.tool ? <Exactly text={use.tool} /> : say("erased")}</code>;
  if (use.status === "waiting" && use.arguments && turn) {
    const settle = (approved: boolean) => turn.take({ kind: "approve", call: use.id, approved });
    return (
      <fieldset className={css.asking} aria-label={say("status_waiting")} disabled={turn.isBusy}>
        <Row>
          <ShieldQuestion size={18} aria-hidden />
          <b>{say("status_waiting")}</b>
          {name}
        </Row>
        <p>{say(`reach_${use.reach}_about`)}</p>
        <Arguments json={use.arguments} />
        <Row>
          <Button kind="seal" icon={Check} onClick={() => settle(true)}>
            {say("approve")}
          </Button>
          <Button icon={X} onClick={() => settle(false)}>
            {say("refuse")}
          </Button>
          <Note>{say("nothing_runs")}</Note>
        </Row>
      </fieldset>
    );
  }
  return (
    <details className={css.called}>
      <summary>
        <Wrench size={14} aria-hidden />
        {name}
        <Tag tone={TONES[use.status]}>{say(`status_${use.status}`)}</Tag>
        <span>{use.result.slice(0, 200)}</span>
      </summary>
      <Stack>
        {use.arguments && <Arguments json={use.arguments} />}
        {use.result && <Note>{say("step_result")}</Note>}
        {use.result && <pre className={shared.verbatim}>{use.result}</pre>}
      </Stack>
    </details>
  );
}

function Arguments({ json }: { json: string }) {
  const texts = textsIn(json);
  return (
    <dl className={css.arguments}>
      {(texts?.length ? texts : [["JSON", json] as const]).map(([name, text]) => (
        <div key={name}>
          <dt>
            <Exactly text={name} />
          </dt>
          <dd className={shared.verbatim}>
            <Exactly text={text} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Exactly({ text }: { text: string }) {
  return revealed(text).map(({ text, isUnseen }, place) => (isUnseen ? <mark key={place}>{text}</mark> : text));
}
