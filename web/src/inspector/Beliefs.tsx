// What the character believes, set against the truth, and what it simply knows.

import { GitFork } from "lucide-react";
import { useState } from "react";
import type { Schema } from "../api/client";
import { useWatching } from "../run/context";
import { Bar, Button, Search, Tag } from "../ui/controls";
import { Empty } from "../ui/states";
import css from "./lists.module.css";
import { Choice, Fold, Meta, PAGE, percent, Rows, Told, useSay } from "./parts";
import { Why } from "./Why";

type Belief = Schema["HeldBelief"];

const FILTERS = {
  all: () => true,
  mistaken: (belief: Belief) => belief.true === false,
  hearsay: (belief: Belief) => belief.teller !== null,
  unsettled: ({ standing }: Belief) => standing === "disputed" || standing === "unproven",
};
type Filter = keyof typeof FILTERS;

export function Beliefs({ profile }: { profile: Schema["Profile"] }) {
  const say = useSay();
  const [sought, setSought] = useState("");
  const [filter, setFilter] = useState<Filter | "known">("all");
  const [limit, setLimit] = useState(PAGE);
  const fits = ({ text }: { text: string }) => text.toLowerCase().includes(sought.trim().toLowerCase());
  const beliefs = profile.beliefs.filter(fits).reverse();
  const knowledge = profile.knowledge.filter(fits);
  const options = [
    ...(Object.keys(FILTERS) as Filter[]).map((id) => ({ id, count: beliefs.filter(FILTERS[id]).length })),
    { id: "known" as const, count: knowledge.length },
  ].map(({ id, count }) => ({ id, label: `${say(`filter_${id}`)} ${count}` }));
  const rows =
    filter === "known"
      ? knowledge.map((known) => (
          <li key={"clue" in known ? `clue ${known.clue}` : known.subject}>
            <Told>{known.text}</Told>
          </li>
        ))
      : beliefs.filter(FILTERS[filter]).map((belief) => <Held key={belief.key} who={profile.id} belief={belief} />);

  return (
    <>
      <div className={css.controls}>
        <Search label={say("search_beliefs")} value={sought} onChange={setSought} />
        <Choice label={say("show")} options={options} chosen={filter} onChoose={setFilter} />
      </div>
      {rows.length > 0 ? (
        <Rows>{rows.slice(0, limit)}</Rows>
      ) : (
        <Empty>{say(sought || filter !== "all" ? "no_match" : "no_beliefs")}</Empty>
      )}
      {rows.length > limit && <Button onClick={() => setLimit(limit + PAGE)}>{say("more")}</Button>}
    </>
  );
}

function Held({ who, belief }: { who: string; belief: Belief }) {
  const say = useSay();
  const { trace } = useWatching();
  const { key, leaning, confidence, standing, source, teller_name, origin_name } = belief;
  const sureness = Math.max(confidence, 1 - confidence);
  const verdict = belief.true === null ? "unknown" : belief.true ? "true" : "false";
  const how = [
    say(`source_${source}`, { name: teller_name ?? "" }),
    origin_name && origin_name !== teller_name && say("on_word_of", { name: origin_name }),
  ];
  return (
    <li className={css.belief}>
      <div>
        <Told>{leaning}</Told>
        <span className={css.verdict} data-verdict={verdict} title={say(`verdict_${verdict}_means`)}>
          {say(`verdict_${verdict}`)}
        </span>
      </div>
      <Meta>
        <span className={css.sureness}>
          <Bar share={sureness} label={say("confidence")} tone={verdict === "false" ? "mistake" : "belief"} />
          {percent(sureness)}
        </span>
        {standing === "disputed" ? <Tag tone="mistake">{say("standing_disputed")}</Tag> : say(`standing_${standing}`)}
      </Meta>
      <Fold
        label={say("why")}
        beside={
          <>
            <span className={css.how}>{how.filter(Boolean).join(say("comma_clause"))}</span>
            <button type="button" className={css.trace} onClick={() => trace(key)}>
              <GitFork size={13} aria-hidden />
              {say("lineage")}
            </button>
          </>
        }
      >
        <Why who={who} about={{ held: key }} />
      </Fold>
    </li>
  );
}
