// One of a scenario's parameters, with the control that suits its default. Left empty, the default holds.

import { useId } from "react";
import type { Schema } from "../api/client";
import css from "./forms.module.css";
import { useSay } from "./say";

type Props = {
  parameter: Schema["WorldParameter"];
  cast: Schema["Actor"][];
  /** What a list of choices shows. The other controls keep their own. */
  value: unknown;
  /** Whether a gate may be left open, to be asked in play. */
  mayAsk: boolean;
  onChange: (value: unknown) => void;
};

export function Parameter({ parameter, cast, value, mayAsk, onChange }: Props) {
  const say = useSay();
  const id = useId();
  const { name, about, default: usual, min, max, choices } = parameter;
  const labelOf = (choice: unknown) => cast.find((actor) => actor.id === choice)?.name ?? String(choice);
  const unset = say(parameter.is_a_gate ? "ask_me" : "unset");
  const range = [min !== null && say("at_least", { min }), max !== null && say("at_most", { max })];

  function control() {
    if (choices.length)
      return (
        <select
          id={id}
          value={choices.indexOf(value === undefined ? usual : value)}
          onChange={({ target }) => onChange(choices[Number(target.value)])}
        >
          {!choices.includes(usual) && (mayAsk || !parameter.is_a_gate) && (
            <option value={-1}>{usual === null ? unset : labelOf(usual)}</option>
          )}
          {choices.map((choice, index) => (
            <option key={JSON.stringify(choice)} value={index}>
              {labelOf(choice)}
            </option>
          ))}
        </select>
      );
    if (typeof usual === "boolean")
      return (
        <input id={id} type="checkbox" defaultChecked={usual} onChange={({ target }) => onChange(target.checked)} />
      );
    if (typeof usual === "number")
      return (
        <input
          id={id}
          type="number"
          step="any"
          min={min ?? undefined}
          max={max ?? undefined}
          defaultValue={usual}
          placeholder={String(usual)}
          onChange={({ target }) => onChange(target.value ? Number(target.value) : undefined)}
        />
      );
    const parts = [usual ?? ""].flat();
    if (parts.some((part) => typeof part === "object")) return <input id={id} readOnly value={JSON.stringify(usual)} />;
    const text = parts.join(", ");
    return (
      <input
        id={id}
        defaultValue={text}
        placeholder={text}
        onChange={({ target }) => onChange(target.value || undefined)}
      />
    );
  }

  return (
    <div className={css.parameter}>
      <label htmlFor={id} title={name}>
        {about || name}
        <small>{range.filter(Boolean).join(" · ")}</small>
      </label>
      {control()}
    </div>
  );
}
