// What several of the inspector's tabs are made of.

import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Schema } from "../api/client";
import { useCast } from "../cast";
import { dayOf, timeOf } from "../clock";
import { usePhrasing } from "../phrasing";
import { useWatching } from "../run/context";
import { Heading } from "../ui/controls";
import { useWords } from "../words";
import en from "./en.json";
import css from "./parts.module.css";
import zh from "./zh.json";

export const PAGE = 30;
export const useSay = () => useWords(en, zh);
export const percent = (share: number) => `${Math.round(share * 100)}%`;

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={css.section}>
      <Heading>{title}</Heading>
      {children}
    </section>
  );
}

/** Words from the story, in its language. */
export function Told({ children }: { children: ReactNode }) {
  return (
    <p className={css.told} lang={useCast().setting.lang}>
      {children}
    </p>
  );
}

export function Note({ children }: { children: ReactNode }) {
  return <p className={css.note}>{children}</p>;
}

/** A row of small print. */
export function Meta({ children }: { children: ReactNode }) {
  return <div className={css.meta}>{children}</div>;
}

export function useWhen() {
  const { when } = usePhrasing();
  return (clock: number) => (dayOf(clock) > 1 ? when(clock) : timeOf(clock));
}

/** The time of an event, which turns the timeline to it. */
export function When({ seq, clock }: { seq: number; clock: number }) {
  const { seek } = useWatching();
  const time = useWhen()(clock);
  const label = useSay()("seek", { time });
  return (
    <button type="button" className={css.when} title={label} aria-label={label} onClick={() => seek(seq)}>
      <time>{time}</time>
    </button>
  );
}

type FoldProps = { label: string; beside?: ReactNode; children: ReactNode };

/** A row of small print that ends in a button. Its children exist only while it is open. */
export function Fold({ label, beside, children }: FoldProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Meta>
        {beside}
        <button type="button" className={css.fold} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {label}
          <ChevronDown size={13} aria-hidden />
        </button>
      </Meta>
      {isOpen && children}
    </>
  );
}

export function Rows({ children }: { children: ReactNode }) {
  return <ul className={css.rows}>{children}</ul>;
}

type ChoiceProps<Id> = {
  label: string;
  options: readonly { id: Id; label: string }[];
  chosen: Id;
  onChoose: (id: Id) => void;
};

export function Choice<Id extends string>({ label, options, chosen, onChoose }: ChoiceProps<Id>) {
  return (
    <fieldset className={css.choice} aria-label={label}>
      {options.map(({ id, label }) => (
        <button key={id} type="button" aria-pressed={id === chosen} onClick={() => onChoose(id)}>
          {label}
        </button>
      ))}
    </fieldset>
  );
}

/** A few memories that something rests on. */
export function Cited({ memories }: { memories: Schema["Recalled"][] }) {
  return (
    <ul className={css.cited}>
      {memories.map((memory) => (
        <li key={memory.number}>
          <When {...memory} /> {memory.text}
        </li>
      ))}
    </ul>
  );
}
