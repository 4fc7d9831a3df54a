// What every section of the dossier is made of: a chapter, a time, a claim, a crowd and a verdict.

import { Check, CircleHelp, Waypoints, X } from "lucide-react";
import { createContext, type ReactNode, useContext } from "react";
import type { Schema } from "../api/client";
import { useCast } from "../cast";
import { People } from "../game/Ballots";
import { useWords } from "../words";
import css from "./Dossier.module.css";
import en from "./en.json";
import zh from "./zh.json";

export type Findings = Schema["Dossier"]["report"];
export type Row<Name extends Exclude<keyof Findings, "ending">> = Findings[Name]["rows"][number];
export type Reading = {
  dossier: Schema["Dossier"];
  onSeek: (seq: number) => void;
  /** With none, claims lead nowhere. */
  onTrace?: (claim: string) => void;
};

export const ReadingContext = createContext<Reading | null>(null);
const useReading = () => useContext(ReadingContext) as Reading;

/** The words that the terminal's report has too, in the reader's language. */
export function usePhrases() {
  const { phrases } = useReading().dossier;
  const say = useWords<string>(phrases.en ?? {}, phrases.zh ?? {});
  return (key: string, blanks?: Record<string, string | number>) => say(`report_${key}`, blanks);
}

/** The story's own words, which stay in the language of the run. */
export function Told({ children }: { children: ReactNode }) {
  return <span lang={useCast().setting.lang}>{children}</span>;
}

type ChapterProps<Each> = {
  title: string;
  section: { rows: Each[]; left_out: number };
  layout?: string;
  note?: ReactNode;
  children: (row: Each) => ReactNode;
};

export function Chapter<Each>({ title, section, layout, note, children }: ChapterProps<Each>) {
  if (section.rows.length === 0) return null;
  return (
    <section className={css.chapter}>
      <h3>{title}</h3>
      <Rows className={layout} section={section}>
        {children}
      </Rows>
      {note && <p className={css.note}>{note}</p>}
    </section>
  );
}

type RowsProps<Each> = Pick<ChapterProps<Each>, "section" | "children"> & { className?: string };

export function Rows<Each>({ section, className, children }: RowsProps<Each>) {
  const phrase = usePhrases();
  return (
    <>
      <ol className={className}>
        {section.rows.map((row, index) => (
          <li key={index}>{children(row)}</li>
        ))}
      </ol>
      {section.left_out > 0 && <p className={css.note}>{phrase("left_out", { count: section.left_out })}</p>}
    </>
  );
}

export function When({ at }: { at: { seq: number; text: string; place?: string | null } }) {
  const say = useWords(en, zh);
  const { onSeek } = useReading();
  const { setting, nameOf } = useCast();
  return (
    <button type="button" className={css.when} title={say("watch")} onClick={() => onSeek(at.seq)}>
      <time>{at.text}</time>
      {at.place && setting.places.length > 1 && ` · ${nameOf(at.place)}`}
    </button>
  );
}

export function Claim({ claim, text }: { claim: string; text: string }) {
  const say = useWords(en, zh);
  const { onTrace } = useReading();
  const words = <Told>{text}</Told>;
  if (!onTrace) return <p className={css.claim}>{words}</p>;
  return (
    <button type="button" className={css.claim} title={say("trace")} onClick={() => onTrace(claim)}>
      {words} <Waypoints size={14} aria-hidden />
    </button>
  );
}

/** Its faces, and a phrase that names it. */
export function Camp({ crowd, says }: { crowd: Findings["ending"]["survivors"]; says: string }) {
  const phrase = usePhrases();
  if (crowd.count === 0) return null;
  return (
    <p className={css.camp} data-camp={says}>
      <People ids={crowd.ids} />
      <span>{phrase(says, { people: crowd.text })}</span>
    </p>
  );
}

const MARKS = { right: Check, wrong: X, no_idea: CircleHelp };

export function Verdict({ verdict, label }: { verdict: keyof typeof MARKS; label: string }) {
  const Icon = MARKS[verdict];
  return (
    <span role="img" className={css.verdict} data-verdict={verdict} aria-label={label} title={label}>
      <Icon size={18} strokeWidth={2.6} aria-hidden />
    </span>
  );
}
