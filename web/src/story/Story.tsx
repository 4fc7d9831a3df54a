// The narrator's column: the passages so far, then the lines that no passage tells yet.

import { ArrowDown } from "lucide-react";
import { memo, useLayoutEffect, useRef, useState } from "react";
import type { Schema } from "../api/client";
import { useCast } from "../cast";
import { SECOND, timeOf } from "../clock";
import { usePhrasing } from "../phrasing";
import { Button } from "../ui/controls";
import { useWords } from "../words";
import en from "./en.json";
import css from "./Story.module.css";
import zh from "./zh.json";

const SHOWN = 150;

type Props = {
  passages: Schema["Passage"][];
  entries: Pick<Schema["Entry"], "seq" | "time" | "clock" | "type" | "lines">[];
  /** Nothing later is shown. It is log time in milliseconds, since the story's clock can go back. */
  upTo?: number;
  undone?: Schema["Stretch"][];
  title?: string;
  /** Begin with every line, as a player needs. */
  inFull?: boolean;
};

export const Story = memo(function Story({ passages, entries, upTo = Infinity, undone, title, inFull = false }: Props) {
  const say = useWords(en, zh);
  const { day } = usePhrasing();
  const { setting } = useCast();
  const [isWhole, setWhole] = useState(inFull);
  const [shown, setShown] = useState(SHOWN);
  const [isAtEnd, setAtEnd] = useState(true);
  const scroll = useRef<HTMLDivElement>(null);

  const firstUnseen = entries.find(({ time }) => Math.round(time * SECOND) > upTo)?.seq ?? Infinity;
  const told = isWhole ? [] : passages.filter(({ events }) => (events.at(-1) ?? 0) < firstUnseen);
  const isUndone = (seq = 0) => undone?.some(({ first, last }) => first <= seq && seq <= last);
  const last = told.at(-1);
  const lastTold = told.reduce((latest, { events }) => Math.max(latest, events.at(-1) ?? 0), 0);
  const lines = entries
    .filter(({ seq }) => lastTold < seq && seq < firstUnseen)
    .flatMap((entry) => entry.lines.map((line, index) => ({ ...entry, ...line, key: `${entry.seq} ${index}` })))
    .filter((line) => !line.inner);

  useLayoutEffect(() => {
    if (isAtEnd) scroll.current?.scrollTo({ top: scroll.current.scrollHeight });
  });

  return (
    <section className={css.story} aria-label={say("story")}>
      <header>
        <h2>{title ?? say("story")}</h2>
        {[false, true].map((whole) => (
          <button key={String(whole)} type="button" aria-pressed={isWhole === whole} onClick={() => setWhole(whole)}>
            {say(whole ? "everything" : "told")}
          </button>
        ))}
      </header>
      <div
        ref={scroll}
        className={css.scroll}
        lang={setting.lang}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
        tabIndex={0}
        onScroll={({ currentTarget: box }) => setAtEnd(box.scrollHeight - box.scrollTop - box.clientHeight < 40)}
      >
        <p className={css.premise}>{setting.premise}</p>
        {Math.max(told.length, lines.length) > shown && (
          <Button onClick={() => setShown(shown + 4 * SHOWN)}>{say("earlier")}</Button>
        )}
        {told.slice(-shown).map((passage) => (
          <article
            key={`${passage.start} ${passage.events[0]} ${passage.text}`}
            data-major={passage.major}
            data-undone={isUndone(passage.events[0])}
          >
            <time>
              {day(passage.start)} · {timeOf(passage.start)}
              {passage.by === "model" && ` · ${say("retold")}`}
            </time>
            <p>{passage.text}</p>
          </article>
        ))}
        {last && lines.length > 0 && <h3>{say("since")}</h3>}
        <ol className={css.lines}>
          {lines.slice(-shown).map((line) => (
            <li key={line.key} data-type={line.type} data-private={line.private} data-undone={isUndone(line.seq)}>
              <time>{timeOf(line.clock)}</time>
              <span title={line.private ? say("private") : undefined}>{line.text}</span>
            </li>
          ))}
        </ol>
        {!last && lines.length === 0 && <p className={css.blank}>{say("unwritten")}</p>}
      </div>
      {!isAtEnd && (
        <Button className={css.latest} icon={ArrowDown} onClick={() => setAtEnd(true)}>
          {say("latest")}
        </Button>
      )}
    </section>
  );
});
