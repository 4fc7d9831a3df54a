// What a reply was made from: the memories, the lorebook's entries, and the way to its trace.

import { BookMarked, Brain, Route } from "lucide-react";
import { useState } from "react";
import type { Schema } from "../api/client";
import { Tag } from "../ui/controls";
import { Note, Row, Scores } from "./parts";
import shared from "./parts.module.css";
import type { Exchange } from "./records";
import { useSay } from "./say";
import css from "./Talk.module.css";
import { Trace } from "./Trace";

export function Grounds({ exchange: { id, recalled, fired } }: { exchange: Exchange }) {
  const say = useSay();
  const [opened, setOpened] = useState<"recalled" | "fired" | "trace">();
  const keptFirst = fired.toSorted((one, other) => Number(other.kept) - Number(one.kept));
  const chips = [
    { name: "recalled", Icon: Brain, count: recalled.length },
    { name: "fired", Icon: BookMarked, count: fired.length },
    { name: "trace", Icon: Route, count: 1 },
  ] as const;
  return (
    <>
      <div className={css.grounds}>
        {chips
          .filter(({ count }) => count)
          .map(({ name, Icon, count }) => (
            <button
              key={name}
              type="button"
              aria-expanded={opened === name}
              onClick={() => setOpened(opened === name ? undefined : name)}
            >
              <Icon size={13} aria-hidden /> {say(name, { count })}
            </button>
          ))}
      </div>
      {opened === "recalled" && <ul className={css.listed}>{recalled.map(recollection)}</ul>}
      {opened === "fired" && <ul className={css.listed}>{keptFirst.map(entry)}</ul>}
      {opened === "fired" && fired.some(({ kept }) => kept === false) && <Note>{say("over_budget_about")}</Note>}
      {opened === "trace" && <Trace exchange={id} onClose={() => setOpened(undefined)} />}
    </>
  );

  function recollection(memory: Exchange["recalled"][number]) {
    const measures = ["relevance", "importance", "recency"] as const;
    return (
      <li key={`${memory.tier} ${memory.id}`} className={shared.card}>
        <p>{memory.text}</p>
        <Row>
          <Tag tone={memory.tier === "pinned" ? "truth" : "belief"}>{say(memory.tier)}</Tag>
          <Scores of={measures.map((measure) => [say(measure), memory[measure]])} />
        </Row>
      </li>
    );
  }

  function entry({ name, content, reason, key, secondary, kept }: Schema["Firing"], place: number) {
    return (
      <li key={place} className={shared.card}>
        <details className={shared.fold}>
          <summary>
            <b>{name || key || say("unnamed")}</b> {kept === false && <Tag tone="mistake">{say("over_budget")}</Tag>}
          </summary>
          <p className={shared.passage}>{content}</p>
        </details>
        <Note>
          {say(`reason_${reason}`, { key: key ?? "" })} {secondary && say("reason_secondary", { key: secondary })}
        </Note>
      </li>
    );
  }
}
