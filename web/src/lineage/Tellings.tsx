// The graph as a list, in order of time. Each item turns the timeline to its moment.

import { useEffect, useRef } from "react";
import type { Schema } from "../api/client";
import { useCast } from "../cast";
import { usePhrasing } from "../phrasing";
import { useWatching } from "../run/context";
import { useWords } from "../words";
import en from "./en.json";
import css from "./Tellings.module.css";
import zh from "./zh.json";

export function Tellings({ lineage }: { lineage: Schema["Lineage"] }) {
  const say = useWords(en, zh);
  const { seek } = useWatching();
  const list = useRef<HTMLOListElement>(null);
  const { steps, earlier, later } = lineage;
  const current = steps.findLastIndex((step) => step.fate !== "ahead");

  // It scrolls the list alone: `scrollIntoView` would drag a phone's page away from the graph.
  useEffect(() => {
    const [box, item] = [list.current, list.current?.children[Math.max(0, current)] as HTMLElement | undefined];
    if (!box || !item || box.querySelector(":focus-visible") || box.matches(":hover")) return;
    box.scrollTo({ top: item.offsetTop - (box.clientHeight - item.offsetHeight) / 2 });
  }, [current]);

  return (
    <section className={css.tellings} aria-label={say("tellings")}>
      <h3>{say("tellings")}</h3>
      {earlier + later > 0 && <p>{say("steps_left_out", { earlier, later })}</p>}
      <ol ref={list}>
        {steps.map((step, index) => (
          <li key={step.seq} data-fate={step.fate}>
            <button type="button" aria-current={index === current && "step"} onClick={() => seek(step.seq)}>
              <Step step={step} lineage={lineage} />
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Step({ step, lineage }: { step: Schema["LineageStep"]; lineage: Schema["Lineage"] }) {
  const say = useWords(en, zh);
  const { lang } = useCast().setting;
  const { list, when } = usePhrasing();
  const name = (id: string | null) => (id ? (lineage.names[id] ?? id) : "");
  const crowd = (ids: string[], others: number) =>
    list([...ids.map(name), ...(others ? [say("others", { count: others })] : [])]);
  const { source, hearers, overhearers, origin, attribution } = step;
  const isSpoken = source === "told" || source === "overheard";
  const how = isSpoken ? (hearers.length ? "told" : "overheard") : source;
  const isOwnWord = origin === step.teller;
  return (
    <>
      <time>
        {when(step.clock)}
        {step.lie && <mark data-false>{say("lie")}</mark>}
        {!step.supports && source !== "retracted" && <mark>{say("against")}</mark>}
        {step.fate !== "held" && <mark>{say(step.fate)}</mark>}
      </time>
      <b data-source={source}>
        {say(`step_${how}`, {
          teller: name(step.teller),
          hearers: crowd(hearers.length ? hearers : overhearers, step.others),
        })}
      </b>
      {step.words && (isSpoken ? <q lang={lang}>{step.words}</q> : <span lang={lang}>{step.words}</span>)}
      {step.asserted !== lineage.text && <small>{say("asserting", { claim: step.asserted })}</small>}
      {hearers.length > 0 && overhearers.length > 0 && (
        <small>{say("overheard_by", { hearers: crowd(overhearers, 0) })}</small>
      )}
      {origin && (
        <small data-cited={attribution ?? "origin"}>
          {isOwnWord
            ? say(attribution === "false" ? "own_word_false" : "own_word")
            : say(`cited_${attribution ?? "origin"}`, { origin: name(origin) })}
        </small>
      )}
    </>
  );
}
