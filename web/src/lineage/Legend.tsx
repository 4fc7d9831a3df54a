// What the lines mean. Each of the three kinds can be put away.

import { useWords } from "../words";
import en from "./en.json";
import css from "./Lineage.module.css";
import type { Course } from "./layout";
import { type Look, Thread } from "./Thread";
import zh from "./zh.json";

const SAMPLE: Course = { path: "M1 9H27", end: { x: 27, y: 9 }, heading: 1, note: { x: 13, y: 9 } };
const KINDS = ["told", "cited", "witnessed"] as const;
const MARKS = {
  key_again: { kind: "told" },
  key_overheard: { kind: "told", overheard: true },
  key_against: { kind: "told", against: true },
  key_lie: { kind: "told", false: true },
  key_relay: { kind: "cited", note: "≈" },
  key_false: { kind: "cited", false: true, note: "≠" },
  key_within: { kind: "given" },
  key_withdrawn: { kind: "told", withdrawn: true },
} satisfies Record<string, Look>;

function Sample({ look, isFaint }: { look: Look; isFaint?: boolean }) {
  return (
    <svg width={36} height={18} aria-hidden="true">
      <Thread course={SAMPLE} look={look} weight={isFaint ? "faint" : undefined} />
    </svg>
  );
}

export function Legend({ hidden, onHide }: { hidden: string[]; onHide: (kinds: string[]) => void }) {
  const say = useWords(en, zh);
  return (
    <fieldset className={css.legend} aria-label={say("legend")}>
      <div>
        {KINDS.map((kind) => (
          <label key={kind}>
            <input
              type="checkbox"
              checked={!hidden.includes(kind)}
              onChange={(e) => onHide(e.target.checked ? hidden.filter((other) => other !== kind) : [...hidden, kind])}
            />
            <Sample look={{ kind }} />
            {say(`key_${kind}`)}
          </label>
        ))}
      </div>
      <ul>
        {(Object.keys(MARKS) as (keyof typeof MARKS)[]).map((mark) => (
          <li key={mark}>
            <Sample look={MARKS[mark]} isFaint={mark === "key_again"} />
            {say(mark)}
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
