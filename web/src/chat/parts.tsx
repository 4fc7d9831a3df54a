// Small pieces that several parts of the chat share.

import { type ComponentProps, type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { Button, Field } from "../ui/controls";
import { Failure } from "../ui/states";
import css from "./parts.module.css";
import { useSay } from "./say";

export const Note = ({ children }: { children: ReactNode }) => <p className={css.note}>{children}</p>;
export const Row = ({ children }: { children: ReactNode }) => <div className={css.row}>{children}</div>;
export const Stack = ({ children }: { children: ReactNode }) => <div className={css.stack}>{children}</div>;

/** Safari ends a composition before the key that ended it is heard, but marks that key 229. */
export const isComposing = ({ nativeEvent }: KeyboardEvent) => nativeEvent.isComposing || nativeEvent.keyCode === 229;

type SwitchProps = { label: string; hint?: string; isOn: boolean; onChange: (isOn: boolean) => void };

export function Switch({ label, hint, isOn, onChange }: SwitchProps) {
  const id = useId();
  return (
    <button
      type="button"
      role="switch"
      className={css.switch}
      aria-checked={isOn}
      aria-label={label}
      aria-describedby={hint && id}
      onClick={() => onChange(!isOn)}
    >
      <span>{label}</span>
      {hint && <small id={id}>{hint}</small>}
    </button>
  );
}

type ChoiceProps<Id> = { label: string; among: [Id, ReactNode][]; chosen: Id; onChoose: (id: Id) => void };

export function Choice<Id extends string | number>({ label, among, chosen, onChoose }: ChoiceProps<Id>) {
  return (
    <fieldset aria-label={label} className={css.choice}>
      {among.map(([id, name]) => (
        <button key={id} type="button" aria-pressed={id === chosen} onClick={() => id === chosen || onChoose(id)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}

type KeptProps = Omit<ComponentProps<"input">, "value" | "ref"> & {
  label: string;
  hint?: string;
  value: string;
  isLong?: boolean;
  onKeep: (typed: string) => void;
};

/** A field that is saved when it is left. What was typed stays until the saved value changes. */
export function Kept({ label, hint, value, isLong, onKeep, ...rest }: KeptProps) {
  const [draft, setDraft] = useState<{ typed: string; over: string }>();
  if (draft && draft.over !== value) setDraft(undefined);
  const typed = draft?.typed ?? value;
  const shared = {
    value: typed,
    onChange: ({ target }: { target: { value: string } }) => setDraft({ typed: target.value, over: value }),
    onBlur: () => typed === value || onKeep(typed),
  };
  return (
    <Field label={label} hint={hint}>
      {isLong ? (
        <textarea className={css.growing} maxLength={rest.maxLength} placeholder={rest.placeholder} {...shared} />
      ) : (
        <input
          {...rest}
          {...shared}
          onKeyDown={(event) => event.key === "Enter" && !isComposing(event) && event.currentTarget.blur()}
        />
      )}
    </Field>
  );
}

type EditorProps = { text: string; error: unknown; onSave: (text: string) => void; onClose: () => void };

export function Editor({ text, error, onSave, onClose }: EditorProps) {
  const say = useSay();
  const [typed, setTyped] = useState(text);
  const save = () => (typed === text ? onClose() : onSave(typed));
  function onKeyDown(event: KeyboardEvent) {
    if (isComposing(event)) return;
    if (event.key === "Escape") onClose();
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) save();
  }
  return (
    <Stack>
      <textarea
        // biome-ignore lint/a11y/noAutofocus: it was opened to be typed in
        autoFocus
        className={css.growing}
        aria-label={say("new_wording")}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={onKeyDown}
      />
      <Failure error={error} />
      <Row>
        <Button kind="seal" disabled={!typed.trim()} onClick={save}>
          {say("save")}
        </Button>
        <Button onClick={onClose}>{say("cancel")}</Button>
      </Row>
    </Stack>
  );
}

/** Named measures, to two places. */
export function Scores({ of }: { of: [string, number | null][] }) {
  return (
    <span className={css.scores}>
      {of.map(([name, score]) => (
        <span key={name}>
          {name} <b>{score?.toFixed(2) ?? "–"}</b>
        </span>
      ))}
    </span>
  );
}
