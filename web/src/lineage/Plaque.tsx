// One node of the graph: a person with their standing, a thing that was read, or a first-hand source.

import { Eye, Lightbulb, ScrollText, Sprout } from "lucide-react";
import type { Schema } from "../api/client";
import { FaceOf } from "../cast";
import { timeOf } from "../clock";
import { useWatching } from "../run/context";
import { useWords } from "../words";
import en from "./en.json";
import css from "./Graph.module.css";
import zh from "./zh.json";

const ICONS = { thing: ScrollText, witnessed: Eye, given: Sprout, inferred: Lightbulb };

export type PlaqueProps = {
  node: Schema["LineageNode"];
  isDim: boolean;
  isWithdrawn: boolean;
  onPoint: (id: string | null) => void;
};

export function Plaque({ node, isDim, isWithdrawn, onPoint }: PlaqueProps) {
  const say = useWords(en, zh);
  const { selected, select, trace } = useWatching();
  const { id, kind, standing, confidence, premise } = node;
  const shared = {
    className: css.plaque,
    "data-kind": kind,
    "data-dim": isDim,
    "data-withdrawn": isWithdrawn,
    title: node.text,
    onPointerEnter: () => onPoint(id),
    onPointerLeave: () => onPoint(null),
  };
  if (kind === "person") {
    const percent = Math.round(100 * (confidence ?? 0));
    return (
      <button
        type="button"
        {...shared}
        data-standing={standing}
        title={standing ? say("confidence", { name: node.text, percent }) : node.text}
        aria-pressed={selected === id}
        onClick={() => select(selected === id ? null : id)}
        onFocus={() => onPoint(id)}
        onBlur={() => onPoint(null)}
      >
        <FaceOf who={id} size={30} dead={!node.alive} />
        <b>{node.text}</b>
        <small>{standing ? `${say(standing)} ${percent}%` : say("no_view")}</small>
        {standing && <i style={{ width: `${percent}%` }} />}
      </button>
    );
  }
  const Icon = ICONS[kind];
  const content = (
    <>
      <Icon size={20} aria-hidden />
      <b>{kind === "thing" ? node.text : say(`source_${kind}`)}</b>
      <small>{kind === "thing" ? say("source_thing") : timeOf(node.clock)}</small>
    </>
  );
  return premise ? (
    <button type="button" {...shared} title={say("follow", { premises: node.text })} onClick={() => trace(premise)}>
      {content}
    </button>
  ) : (
    <div {...shared}>{content}</div>
  );
}
