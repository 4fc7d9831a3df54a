// Adds a device written in YAML, and lists those that can be taken out.

import { Trash2 } from "lucide-react";
import { useState } from "react";
import { api, type Schema } from "../api/client";
import { useWatching } from "../run/context";
import { Button, Field, Heading } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/states";
import { useWords } from "../words";
import en from "./en.json";
import css from "./Hand.module.css";
import { submitOnChord } from "./orders";
import { Lines, Receipt, Sending } from "./Sending";
import zh from "./zh.json";

const LEAST_ROWS = 8;

type Props = { offered: Schema["Repertoire"]; text: string; setText: (text: string) => void; onChange: () => void };

export function RuleForm({ offered, text, setText, onChange }: Props) {
  const say = useWords(en, zh);
  const rows = Math.max(LEAST_ROWS, text.split("\n").length);

  function clear() {
    setText("");
    onChange();
  }

  return (
    <>
      <Sending
        order={text.trim() ? { route: "/api/device", body: { rule: text } } : null}
        label={say("rule_send")}
        onSent={clear}
      >
        <div className={css.editor}>
          <Field label={say("yaml")}>
            <textarea
              className={css.code}
              rows={rows + 1}
              wrap="off"
              spellCheck={false}
              autoCapitalize="off"
              value={text}
              placeholder={offered.rules[0]}
              onChange={(event) => setText(event.target.value)}
              onKeyDown={submitOnChord}
            />
          </Field>
          <pre aria-hidden>{Array.from({ length: rows + 1 }, (_, row) => (row < rows ? row + 1 : " ")).join("\n")}</pre>
        </div>
      </Sending>
      <section className={css.examples}>
        <Heading>{say("start_from")}</Heading>
        {offered.rules.map((rule) => (
          <button key={rule} type="button" onClick={() => setText(rule)}>
            <code>{rule.split("\n", 2).join(" · ")}</code>
          </button>
        ))}
      </section>
      <Devices devices={offered.devices} onChange={onChange} />
    </>
  );
}

function Devices({ devices, onChange }: { devices: Schema["WoundDevice"][]; onChange: () => void }) {
  const say = useWords(en, zh);
  const { run } = useWatching();
  const [doomed, setDoomed] = useState<string>();
  const remove = api.useMutation("delete", "/api/device/{device}", {
    onSuccess: onChange,
    onSettled: () => setDoomed(undefined),
  });
  return (
    <details className={css.devices}>
      <summary>{say("devices", { count: devices.length })}</summary>
      <Failure error={remove.error} />
      {remove.data && (
        <Receipt>
          <Lines touch={remove.data} />
        </Receipt>
      )}
      <ul>
        {devices.map(({ id, fires }) => (
          <li key={id}>
            <p>
              <code>{id}</code> <small>{fires}</small>
            </p>
            <Button kind="quiet" icon={Trash2} label={say("remove", { id })} onClick={() => setDoomed(id)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog title={say("remove", { id: doomed })} onClose={() => setDoomed(undefined)}>
          <p>{say("remove_about")}</p>
          <Button
            kind="seal"
            disabled={remove.isPending}
            onClick={() => remove.mutate({ params: { query: { run }, path: { device: doomed } } })}
          >
            {say("remove_it")}
          </Button>
        </Dialog>
      )}
    </details>
  );
}
