// A passage of lore: where it is from, and how a search found it.

import type { ReactNode } from "react";
import type { Schema } from "../api/client";
import { Tag } from "../ui/controls";
import { Note, Row, Scores } from "./parts";
import css from "./parts.module.css";
import type { Passage } from "./records";
import { useSay } from "./say";

const TONES = { official: "truth", reviewed: "belief", community: "mistake" } as const;

export function Tier({ tier }: Pick<Passage, "tier">) {
  return <Tag tone={TONES[tier]}>{useSay()(`tier_${tier}`)}</Tag>;
}

export function Checksum({ of }: { of: string }) {
  return (
    <Note>
      {useSay()("checksum")} <code title={of}>{of.slice(0, 16)}</code>
    </Note>
  );
}

export function Provenance({ passage }: { passage: Passage }) {
  return (
    <Row>
      <code>{passage.id}</code>
      <Tier tier={passage.tier} />
      <Checksum of={passage.checksum} />
    </Row>
  );
}

export function Hit({ finding, children }: { finding: Schema["Finding"]; children?: ReactNode }) {
  const say = useSay();
  const { passage, score, coverage, is_evidence } = finding;
  return (
    <li className={css.card}>
      <Row>
        {passage.title && <b>{passage.title}</b>}
        <Tag tone={is_evidence ? "belief" : "plain"}>{say(is_evidence ? "evidence" : "not_evidence")}</Tag>
        <Scores
          of={[
            [say("score"), score],
            [say("coverage"), coverage],
          ]}
        />
      </Row>
      <p className={css.passage}>{passage.text}</p>
      <Provenance passage={passage} />
      {children}
    </li>
  );
}
