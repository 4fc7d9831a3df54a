// Common knowledge: each claim before the tribe, what it rests on and what it still lacks.

import type { Schema } from "../../api/client";
import { Bar, Tag } from "../../ui/controls";
import { percent } from "../wording";
import { KINDS } from "./figures";
import { Growth } from "./Growth";
import css from "./Knowledge.module.css";
import { Note, Panel, Portrait, Scroll, useSay } from "./parts";

const ORDER: Schema["Footing"][] = ["disputed", "adopted", "proposed", "retired", "struck"];
const TONES = { disputed: "mistake", adopted: "belief", proposed: "plain", retired: "plain", struck: "plain" } as const;

function Claim({ lore }: { lore: Schema["Lore"] }) {
  const say = useSay();
  const lacks = lore.lacking.map(({ what, has, needs }) =>
    say(`lacks_${what}`, what === "confidence" ? { has: percent(has), needs: percent(needs) } : { has, needs }),
  );
  return (
    <tr data-status={lore.status}>
      <th scope="row">
        <span className={css.claim}>{lore.text}</span> {lore.true === false && <Tag tone="truth">{say("false")}</Tag>}
        {lore.status === "proposed" && lacks.length > 0 && <small>{say("lacks", { what: lacks.join(" · ") })}</small>}
      </th>
      <td>
        <Tag tone={TONES[lore.status]}>{say(`status_${lore.status}`)}</Tag>{" "}
        <time>{say("day", { turn: lore.since })}</time>
      </td>
      <td>
        <div className={css.sure}>
          {percent(lore.confidence)}
          <Bar share={Math.min(0.99, lore.confidence)} label={say("confidence")} tone={TONES[lore.status]} />
        </div>
      </td>
      <td>{lore.evidence}</td>
      <td>
        {lore.sources.map((who) => (
          <Portrait key={who} id={who} size={18} />
        ))}
      </td>
    </tr>
  );
}

export function Knowledge({ day }: { day: Schema["Day"] }) {
  const say = useSay();
  const lore = day.lore.toSorted((one, other) => ORDER.indexOf(one.status) - ORDER.indexOf(other.status));
  const kinds = KINDS.map((kind) => ({ kind, claims: lore.filter((each) => each.kind === kind) }));
  return (
    <Panel area="knowledge" title={say("knowledge")} about={say(day.cut ? "knowledge_cut" : "knowledge_about")}>
      <Growth day={day} />
      {lore.length === 0 ? (
        <Note>{say("no_lore")}</Note>
      ) : (
        <Scroll label={say("claims")}>
          <table className={css.lore}>
            <thead>
              <tr>
                {(["claims", "status", "confidence", "evidence", "sources"] as const).map((column) => (
                  <th key={column} scope="col">
                    {say(column)}
                  </th>
                ))}
              </tr>
            </thead>
            {kinds.map(({ kind, claims }) => (
              <tbody key={kind}>
                <tr>
                  <th scope="rowgroup" colSpan={5}>
                    {say(`kind_${kind}`)} <span>{claims.length}</span>
                  </th>
                </tr>
                {claims.map((each) => (
                  <Claim key={each.claim} lore={each} />
                ))}
              </tbody>
            ))}
          </table>
        </Scroll>
      )}
    </Panel>
  );
}
