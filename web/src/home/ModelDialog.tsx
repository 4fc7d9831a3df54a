// Which model plays, at which server and within which limits. Keys are only ever reported as found or not.

import { useQueryClient } from "@tanstack/react-query";
import { Zap } from "lucide-react";
import { type ComponentProps, type FormEvent, useRef, useState } from "react";
import { api, type Schema } from "../api/client";
import { Button, Field } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Failure, Fetched } from "../ui/states";
import css from "./forms.module.css";
import { KeyMark, Trial } from "./ModelMarks";
import { useSay } from "./say";

const PURPOSES = ["talk", "planning", "narration", "judge"] as const;
const RATES = ["input", "output", "cached"] as const;

export function ModelDialog({ onClose }: { onClose: () => void }) {
  const setup = api.useQuery("get", "/api/model");
  return (
    <Dialog title={useSay()("model_settings")} onClose={onClose}>
      <Fetched query={setup}>{(data) => <Settings setup={data} />}</Fetched>
    </Dialog>
  );
}

function Settings({ setup }: { setup: Schema["ModelSetup"] }) {
  const say = useSay();
  const queries = useQueryClient();
  const { form } = setup;
  const [draft, setDraft] = useState(() => typed(form));
  const element = useRef<HTMLFormElement>(null);
  const model = useRef<HTMLInputElement>(null);
  const test = api.useMutation("post", "/api/model/test");
  const save = api.useMutation("put", "/api/model", {
    onSuccess(saved) {
      queries.setQueryData(api.queryOptions("get", "/api/model").queryKey, saved);
      setDraft(typed(saved.form));
    },
  });

  function edit(changes: Draft) {
    setDraft({ ...draft, ...changes });
    save.reset();
    test.reset();
  }
  const text = (key: string): ComponentProps<"input"> => ({
    value: draft[key] ?? "",
    onChange: ({ target }) => edit({ [key]: target.value }),
    spellCheck: false,
    autoCapitalize: "off",
  });
  const amount = (key: string) => ({ ...text(key), type: "number", min: 0, step: "any" });
  const count = (key: string) => ({ ...text(key), type: "number", min: 1, required: true });

  function submit(event: FormEvent) {
    event.preventDefault();
    test.reset();
    save.mutate({ body: sendable(draft) });
  }

  const priced = RATES.some((rate) => draft[rate]);
  const keepsSecret = setup.address_has_secret && draft.base_url === form.base_url;
  return (
    <form ref={element} className={css.form} onSubmit={submit}>
      {setup.file_fault && <p className={css.notice}>{setup.file_fault}</p>}
      <div className={css.pair}>
        <Field label={say("model")} hint={say("model_about")}>
          <input {...text("model")} ref={model} placeholder={(!form.model && setup.ready) || "PRESET/MODEL"} />
        </Field>
        <Field label={say("base_url")} hint={say(keepsSecret ? "secret_kept" : "base_url_about")}>
          <input {...text("base_url")} placeholder="http://127.0.0.1:8080/v1" />
        </Field>
      </div>
      <fieldset className={css.presets}>
        <legend>{say("presets")}</legend>
        {setup.presets.map(({ name, url, key }) => (
          <button
            key={name}
            type="button"
            aria-pressed={Boolean(draft.model?.startsWith(`${name}/`))}
            onClick={() => {
              edit({ model: `${name}/`, base_url: "", input: "", output: "", cached: "" });
              model.current?.focus();
            }}
          >
            <b>{name}</b>
            {key ? <KeyMark variable={key} /> : <small>{say("no_key_needed", { host: new URL(url).host })}</small>}
          </button>
        ))}
      </fieldset>
      <div className={css.hint}>
        <p>
          {say("keys_about")} <code>{setup.env_file}</code>
        </p>
        <p>
          {say("own_key")} <KeyMark variable={setup.own_key} />
        </p>
      </div>
      <Field label={say("budget")} hint={say("budget_about")}>
        <input {...amount("budget")} placeholder={say("no_limit")} />
      </Field>
      <details className={css.more} onInvalidCapture={({ currentTarget }) => currentTarget.setAttribute("open", "")}>
        <summary>{say("more_settings")}</summary>
        <div className={css.trio}>
          {RATES.map((rate) => (
            <Field key={rate} label={say(`price_${rate}`)}>
              <input {...amount(rate)} required={priced && rate !== "cached"} placeholder={say("list_price")} />
            </Field>
          ))}
          <Field label={say("concurrency")}>
            <input {...count("concurrency")} />
          </Field>
          <Field label={say("max_tokens")}>
            <input {...count("max_tokens")} />
          </Field>
          <Field label={say("temperature")}>
            <input {...amount("temperature")} max={2} placeholder={say("servers_own")} />
          </Field>
        </div>
        <div className={css.pair}>
          {PURPOSES.map((purpose, index) => (
            <Field key={purpose} label={say(`for_${purpose}`)}>
              <input {...text(purpose)} placeholder={say(index < 2 ? "same_model" : "not_used")} />
            </Field>
          ))}
        </div>
      </details>
      <footer>
        <div role="status">
          {test.data && <Trial trial={test.data} />}
          {!test.data && setup.problem && (save.isSuccess || form.model) && draft.model === (form.model ?? "") && (
            <p className={css.notice}>{setup.problem}</p>
          )}
          {save.isSuccess && <p className={css.saved}>{say("saved")}</p>}
        </div>
        <Failure error={test.error ?? save.error} />
        <Button
          icon={Zap}
          disabled={test.isPending}
          onClick={() => element.current?.reportValidity() && test.mutate({ body: sendable(draft) })}
        >
          {say(test.isPending ? "testing" : "test")}
        </Button>
        <Button kind="seal" type="submit" disabled={save.isPending}>
          {say("save")}
        </Button>
      </footer>
    </form>
  );
}

/** Every field as it stands in its box. */
type Draft = Record<string, string>;

function typed({ purposes, price, ...rest }: Schema["ModelForm"]): Draft {
  return Object.fromEntries(
    Object.entries({ ...rest, ...purposes, ...price }).map(([key, value]) => [key, String(value ?? "")]),
  );
}

function sendable(draft: Draft): Schema["ModelForm"] {
  const number = (key: string) => (draft[key] ? Number(draft[key]) : null);
  const [input, output] = [number("input"), number("output")];
  return {
    model: draft.model,
    base_url: draft.base_url,
    purposes: Object.fromEntries(
      PURPOSES.flatMap((purpose) => (draft[purpose]?.trim() ? [[purpose, draft[purpose]]] : [])),
    ),
    price: input === null || output === null ? null : { input, output, cached: number("cached") },
    budget: number("budget"),
    concurrency: Number(draft.concurrency),
    max_tokens: Number(draft.max_tokens),
    temperature: number("temperature"),
  };
}
