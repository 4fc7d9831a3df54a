// The chain of reasons behind an act or a belief, as a tree.

import {
  Brain,
  CircleDot,
  Compass,
  Footprints,
  Heart,
  Lightbulb,
  MessageCircle,
  Scale,
  Search,
  Users,
} from "lucide-react";
import { http, type Schema } from "../api/client";
import { Fetched } from "../ui/states";
import css from "./lists.module.css";
import { Note, useSay, When } from "./parts";
import { useAsOf } from "./useAsOf";

const ICONS = {
  act: Footprints,
  thought: MessageCircle,
  plan: Compass,
  belief: Scale,
  evidence: Search,
  relationship: Users,
  feeling: Heart,
  insight: Lightbulb,
  memory: Brain,
  event: CircleDot,
};

type Props = { who: string; about: { act: number } | { held: string } };

export function Why({ who, about }: Props) {
  const say = useSay();
  // An act's reasons are those of its own moment, so they need asking for only once.
  const why = useAsOf(["why", who], "act" in about ? { ...about, at: about.act } : about, (query) =>
    http.GET("/api/agent/{id}/why", { params: { path: { id: who }, query } }),
  );
  return (
    <div className={css.why}>
      <Fetched query={why}>
        {(reasons) => {
          // The act or belief itself, and the thought, are already in the row above.
          const grounds = reasons.filter(({ depth, kind }) => depth > 0 && kind !== "thought");
          return grounds.length > 0 ? <Branches reasons={grounds} /> : <Note>{say("no_grounds")}</Note>;
        }}
      </Fetched>
    </div>
  );
}

function Branches({ reasons }: { reasons: Schema["Reason"][] }) {
  const say = useSay();
  const branches: { reason: Schema["Reason"]; under: Schema["Reason"][] }[] = [];
  for (const reason of reasons) {
    const last = branches.at(-1);
    if (last && reason.depth > last.reason.depth) last.under.push(reason);
    else branches.push({ reason, under: [] });
  }
  return (
    <ul>
      {branches.map(({ reason: { kind, text, seq, clock }, under }, index) => {
        const Icon = ICONS[kind];
        return (
          <li key={index}>
            <p data-kind={kind}>
              <Icon size={13} role="img" aria-label={say(`kind_${kind}`)} />
              <span>
                {text} {seq !== null && clock !== null && <When seq={seq} clock={clock} />}
              </span>
            </p>
            {under.length > 0 && <Branches reasons={under} />}
          </li>
        );
      })}
    </ul>
  );
}
