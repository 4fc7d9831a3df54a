// Claims and a goal written as expressions, in place of whatever would be read into the words.

import type { Schema } from "../api/client";
import { Field } from "../ui/controls";
import { useWords } from "../words";
import en from "./en.json";
import css from "./Hand.module.css";
import zh from "./zh.json";

export const NOTHING_EXACT = { claims: "", goal: "", unread: false };
type Exact = typeof NOTHING_EXACT;

export const carriedBy = ({ claims, goal, unread }: Exact) => ({
  claims: claims.split("\n").filter((line) => line.trim()),
  goal: goal.trim() || null,
  words_only: unread,
});

type Props = { exact: Exact; onChange: (exact: Exact) => void; offered?: Schema["Repertoire"]; hasWords?: boolean };

export function Exactly({ exact, onChange, offered, hasWords = false }: Props) {
  const say = useWords(en, zh);
  const typing = (key: "claims" | "goal") => ({
    className: css.code,
    spellCheck: false,
    value: exact[key],
    onChange: (event: { target: { value: string } }) => onChange({ ...exact, [key]: event.target.value }),
  });
  return (
    <details className={css.exactly}>
      <summary>{say("exactly")}</summary>
      <Field label={say("exact_claims")}>
        <textarea rows={2} placeholder={offered?.claims[0]?.expression} {...typing("claims")} />
      </Field>
      <Field label={say("exact_goal")}>
        <input placeholder={offered?.goals[0]?.expression} {...typing("goal")} />
      </Field>
      {hasWords && (
        <label>
          <input
            type="checkbox"
            checked={exact.unread}
            onChange={(event) => onChange({ ...exact, unread: event.target.checked })}
          />{" "}
          {say("unread")}
        </label>
      )}
    </details>
  );
}
