// The memory stream, newest first, and its search.

import { useState } from "react";
import { http, type Schema } from "../api/client";
import { useCast } from "../cast";
import { Button, Search } from "../ui/controls";
import { Empty, Fetched } from "../ui/states";
import css from "./lists.module.css";
import { Meta, PAGE, percent, Rows, Section, Told, useSay, When } from "./parts";
import { useAsOf } from "./useAsOf";
import { useHeld, useSoughtRowInSight } from "./useHeld";

const PIPS = [0.1, 0.3, 0.5, 0.7, 0.9];

export function Memories({ who, archive }: { who: string; archive: Schema["LivedLoop"][] }) {
  const say = useSay();
  const [sought, setSought] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const { top, at } = useHeld();
  const q = sought.trim();
  const page = useAsOf(["memories", who], { q, limit, at }, (query) =>
    http.GET("/api/agent/{id}/memories", { params: { path: { id: who }, query } }),
  );
  useSoughtRowInSight(page.data?.memories[0]?.seq);
  function search(words: string) {
    setSought(words);
    setLimit(PAGE);
  }

  return (
    <>
      <div ref={top}>
        <Search label={say("search_memories")} value={sought} onChange={search} />
      </div>
      {!q && archive.length > 0 && (
        <Section title={say("archive")}>
          <Rows>
            {archive.toReversed().map(({ number, text }) => (
              <li key={number}>
                <Told>{text}</Told>
              </li>
            ))}
          </Rows>
        </Section>
      )}
      <Fetched query={page}>
        {({ memories, exact, more }) => (
          <>
            {memories.length === 0 && <Empty>{say(q ? "nothing_recalled" : "no_memories")}</Empty>}
            {exact > 0 && <Stream memories={memories.slice(0, exact)} marked={q} />}
            {exact < memories.length && (
              <Section title={say("related")}>
                <Stream memories={memories.slice(exact)} />
              </Section>
            )}
            {more && <Button onClick={() => setLimit(limit + PAGE)}>{say("earlier")}</Button>}
          </>
        )}
      </Fetched>
    </>
  );
}

function Stream({ memories, marked = "" }: { memories: Schema["Recalled"][]; marked?: string }) {
  const say = useSay();
  const { nameOf } = useCast();
  return (
    <Rows>
      {memories.map(({ number, seq, clock, text, source, teller, importance, layer }) => {
        const weight = say("importance", { share: percent(importance) });
        return (
          <li key={number} className={css.memory} data-source={source}>
            <Meta>
              <When seq={seq} clock={clock} />
              <span className={css.source}>{say(`memory_${source}`, { name: nameOf(teller ?? "") })}</span>
              <span className={css.layer}>{say(`layer_${layer}`)}</span>
              <span className={css.pips} role="img" aria-label={weight} title={weight}>
                {PIPS.map((least) => (
                  <i key={least} data-lit={importance >= least} />
                ))}
              </span>
            </Meta>
            <Told>{withMarks(text, marked)}</Told>
          </li>
        );
      })}
    </Rows>
  );
}

function withMarks(text: string, sought: string) {
  if (!sought) return text;
  const words = sought.split(/\s+/).map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const parts = text.split(new RegExp(`(${words.join("|")})`, "i"));
  return parts.map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part));
}
