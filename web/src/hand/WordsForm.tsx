// A whisper, an event or a goal: free words, with examples that this world understands.

import { useState } from "react";
import type { Schema } from "../api/client";
import { useCast } from "../cast";
import { Field, Heading, Options } from "../ui/controls";
import { useWords } from "../words";
import { carriedBy, Exactly, NOTHING_EXACT } from "./Exactly";
import en from "./en.json";
import css from "./Hand.module.css";
import { type Order, submitOnChord } from "./orders";
import { Sending } from "./Sending";
import zh from "./zh.json";

type Props = {
  kind: "whisper" | "event" | "goal";
  who: string;
  offered?: Schema["Repertoire"];
  text: string;
  setText: (text: string) => void;
};

export function WordsForm({ kind, who, offered, text, setText }: Props) {
  const say = useWords(en, zh);
  const { setting } = useCast();
  const [place, setPlace] = useState("");
  const [exact, setExact] = useState(NOTHING_EXACT);
  const body = { words: text, ...carriedBy(exact) };
  const orders: Record<typeof kind, Order> = {
    whisper: { route: "/api/whisper", body: { ...body, who } },
    event: { route: "/api/event", body: { ...body, place: place || null } },
    goal: { route: "/api/goal", body },
  };
  const [claims = [], goals = []] = [offered?.claims, offered?.goals].map((all) => all?.map(({ words }) => words));
  const examples = {
    whisper: [...goals.slice(0, 3), ...claims.slice(0, 4)],
    event: [...(offered?.events ?? []), ...claims],
    goal: goals,
  }[kind];

  function clear() {
    setText("");
    setExact(NOTHING_EXACT);
  }

  return (
    <>
      <Sending order={text.trim() ? orders[kind] : null} label={say(`${kind}_send`)} onSent={clear}>
        {kind === "event" && (
          <Field label={say("where")}>
            <select value={place} onChange={(event) => setPlace(event.target.value)}>
              <option value="">{say("everywhere")}</option>
              <Options of={setting.places} />
            </select>
          </Field>
        )}
        <Field label={say("words")}>
          <textarea
            className={css.words}
            rows={3}
            maxLength={500}
            value={text}
            placeholder={examples[0]}
            onChange={(event) => setText(event.target.value)}
            onKeyDown={submitOnChord}
          />
        </Field>
        <Exactly exact={exact} onChange={setExact} offered={offered} hasWords />
      </Sending>
      {examples.length > 0 && (
        <section className={css.examples}>
          <Heading>{say("examples")}</Heading>
          {examples.map((example) => (
            <button key={example} type="button" lang={setting.lang} onClick={() => setText(example)}>
              {example}
            </button>
          ))}
        </section>
      )}
    </>
  );
}
