// The last prompt and reply, and what the character had to choose from.

import { Check } from "lucide-react";
import { http, type Schema } from "../api/client";
import { Tag } from "../ui/controls";
import { Fetched } from "../ui/states";
import { Act } from "./Acts";
import css from "./Mind.module.css";
import { Meta, Note, Rows, Section, useSay } from "./parts";
import { useAsOf } from "./useAsOf";

const MINDS = ["instinct", "random", "person", "model"] as const;

export function Mind({ who }: { who: string }) {
  const deliberation = useAsOf(["mind", who], {}, (query) =>
    http.GET("/api/agent/{id}/mind", { params: { path: { id: who }, query } }),
  );
  return <Fetched query={deliberation}>{(data) => <Deliberation who={who} {...data} />}</Fetched>;
}

function Deliberation({ who, mind, exchange, decided, ...choice }: { who: string } & Schema["Deliberation"]) {
  const say = useSay();
  const kind = MINDS.find((known) => known === mind) ?? "other";
  return (
    <>
      {!exchange && <p className={css.notice}>{say(`mind_${kind}`, { mind })}</p>}
      {exchange && kind !== "model" && <p className={css.notice}>{say("model_earlier")}</p>}
      {exchange && <Exchange {...exchange} />}
      <Section title={say("last_decision")}>
        {decided ? (
          <Rows>
            <Act key={decided.seq} who={who} act={decided} />
          </Rows>
        ) : (
          <Note>{say("no_acts")}</Note>
        )}
      </Section>
      {choice.offers.length > 0 && (
        <Section title={say("weighed")}>
          <Offers offers={choice.offers} />
          {choice.offers_left_out > 0 && <Note>{say("offers_left_out", { count: choice.offers_left_out })}</Note>}
          <Note>{say(kind === "instinct" ? "appeal_decides" : "appeal_unused")}</Note>
        </Section>
      )}
    </>
  );
}

function Offers({ offers }: { offers: Schema["Weighed"][] }) {
  const say = useSay();
  const most = Math.max(1, ...offers.map(({ appeal }) => appeal));
  return (
    <ol className={css.offers}>
      {offers.map(({ text, appeal, chosen }, rank) => (
        <li key={rank} data-chosen={chosen}>
          <i style={{ width: `${(100 * Math.max(0, appeal)) / most}%` }} />
          <span>{text}</span>
          {chosen && <Check size={14} role="img" aria-label={say("chosen")} />}
          <b>{appeal.toFixed(2)}</b>
        </li>
      ))}
    </ol>
  );
}

function Exchange({ call, prompt, reply, reply_is_erased }: Schema["Exchange"]) {
  const say = useSay();
  const { purpose, model, prompt_tokens, completion_tokens, cached_tokens, cost } = call;
  return (
    <Section title={say("exchange")}>
      <Meta>
        <Tag>{say(purpose === "talk" ? "purpose_talk" : "purpose_planning")}</Tag>
        <span>{model}</span>
        <span>{cost === null ? say("cost_unknown") : `$${cost.toFixed(5)}`}</span>
        <span>{say("tokens", { prompt: prompt_tokens, cached: cached_tokens, reply: completion_tokens })}</span>
      </Meta>
      {prompt === null && <Note>{say("prompt_erased")}</Note>}
      {prompt?.map(({ role, content }, index) => (
        <Message key={index} label={say(`role_${role}`)} text={content} isOpen={role !== "system"} />
      ))}
      {reply === null ? (
        <Note>{say(reply_is_erased ? "reply_erased" : "no_reply")}</Note>
      ) : (
        <Message label={say("reply")} text={reply} isOpen />
      )}
    </Section>
  );
}

function Message({ label, text, isOpen }: { label: string; text: string; isOpen: boolean }) {
  return (
    <details className={css.message} open={isOpen}>
      <summary>{label}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <pre tabIndex={0}>{text}</pre>
    </details>
  );
}
