// Every decision of the character, with its thought and its reasons; and why something else did not happen.

import { Activity, useState } from "react";
import { http, type Schema } from "../api/client";
import { Button } from "../ui/controls";
import { Empty, Fetched } from "../ui/states";
import css from "./lists.module.css";
import { Choice, Fold, Note, PAGE, Rows, Told, useSay, When } from "./parts";
import { useAsOf } from "./useAsOf";
import { useHeld, useSoughtRowInSight } from "./useHeld";
import { Why } from "./Why";
import { WhyNot } from "./WhyNot";

const SIDES = ["decisions", "deeds", "why_not"] as const;

export function Acts({ who }: { who: string }) {
  const say = useSay();
  const [side, setSide] = useState<(typeof SIDES)[number]>("decisions");
  const { top, at } = useHeld();
  return (
    <>
      <div ref={top}>
        <Choice
          label={say("show")}
          options={SIDES.map((id) => ({ id, label: say(id) }))}
          chosen={side}
          onChoose={setSide}
        />
      </div>{" "}
      <Activity mode={side === "why_not" ? "hidden" : "visible"}>
        <Decisions who={who} at={at} waits={side !== "deeds"} />
      </Activity>
      <Activity mode={side === "why_not" ? "visible" : "hidden"}>
        <WhyNot who={who} />
      </Activity>
    </>
  );
}

function Decisions({ who, at, waits }: { who: string; at: number; waits: boolean }) {
  const say = useSay();
  const [limit, setLimit] = useState(PAGE);
  const page = useAsOf(["acts", who], { limit, waits, at }, (query) =>
    http.GET("/api/agent/{id}/acts", { params: { path: { id: who }, query } }),
  );
  useSoughtRowInSight(page.data?.acts[0]?.seq);
  return (
    <Fetched query={page}>
      {({ acts, more }) => (
        <>
          {acts.length === 0 && <Empty>{say("no_acts")}</Empty>}
          <Rows>
            {acts.map((act) => (
              <Act key={act.seq} who={who} act={act} />
            ))}
          </Rows>
          {more && <Button onClick={() => setLimit(limit + PAGE)}>{say("earlier")}</Button>}
        </>
      )}
    </Fetched>
  );
}

export function Act({ who, act }: { who: string; act: Schema["Decided"] }) {
  const say = useSay();
  return (
    <li className={css.act}>
      <h4>{act.text}</h4>
      {act.thought === null ? <Note>{say("thought_erased")}</Note> : <p className={css.thought}>{act.thought}</p>}
      {act.outcome && <Told>{act.outcome}</Told>}
      <Fold label={say("why")} beside={<When {...act} />}>
        <Why who={who} about={{ act: act.seq }} />
      </Fold>
    </li>
  );
}
