// All that happened in one exchange, down to each prompt and raw reply.

import { api, type Schema } from "../api/client";
import { Heading } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Fetched } from "../ui/states";
import { useChat } from "./context";
import { Note, Stack } from "./parts";
import shared from "./parts.module.css";
import { Hit } from "./passages";
import { useSay } from "./say";
import css from "./Trace.module.css";

export function Trace({ exchange, onClose }: { exchange: number; onClose: () => void }) {
  const say = useSay();
  const params = { path: { chat: useChat().id, exchange } };
  // Never kept, so that what is erased cannot come back from the cache.
  const trace = api.useQuery("get", "/api/chats/{chat}/trace/{exchange}", { params }, { gcTime: 0 });
  return (
    <Dialog title={say("trace")} onClose={onClose}>
      <Fetched query={trace}>
        {({ steps, findings, calls }) => (
          <div className={`${shared.stack} ${css.trace}`}>
            <ol className={css.steps}>{steps.map(step)}</ol>
            <Heading>{say("model_calls")}</Heading>
            {calls.length ? calls.map(call) : <Note>{say("no_calls")}</Note>}
            {findings.length > 0 && <Heading>{say("lore_hits")}</Heading>}
            <ul className={shared.stack}>{findings.map(hit)}</ul>
          </div>
        )}
      </Fetched>
    </Dialog>
  );

  function step({ kind, text }: Schema["TraceStep"], place: number) {
    return (
      <li key={place} data-kind={kind}>
        <b>{say(`step_${kind}`)}</b>
        <p>{text}</p>
      </li>
    );
  }

  function call({ prompt, reply, usage }: Schema["ModelCall"], place: number) {
    const figures = { number: place + 1, sent: usage.prompt_tokens, back: usage.completion_tokens };
    return (
      <details key={place} className={shared.fold}>
        <summary>{say("model_call", figures)}</summary>
        <Stack>
          {prompt ? prompt.map(({ role, content }, at) => part(role, content, at)) : part(say("prompt"), null)}
          {part(say("raw_reply"), reply)}
        </Stack>
      </details>
    );
  }

  function part(name: string, text: string | null, place?: number) {
    return (
      <div key={place}>
        <Note>{name}</Note>
        <pre className={shared.verbatim}>{text ?? say("not_kept")}</pre>
      </div>
    );
  }
}

const hit = (finding: Schema["Finding"], place: number) => <Hit key={place} finding={finding} />;
