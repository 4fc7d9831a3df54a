// The lineage of one claim, as of the moment on screen: its graph, its legend and its tellings.

import { keepPreviousData } from "@tanstack/react-query";
import { Search } from "lucide-react";
import { useState } from "react";
import { api } from "../api/client";
import { useCast } from "../cast";
import { useWatching } from "../run/context";
import { Button } from "../ui/controls";
import { Empty, Failure, Fetched } from "../ui/states";
import { useWords } from "../words";
import { Claims, Verdict } from "./Claims";
import en from "./en.json";
import { Graph } from "./Graph";
import { Legend } from "./Legend";
import css from "./Lineage.module.css";
import { Tellings } from "./Tellings";
import zh from "./zh.json";

const STANDINGS = ["adopted", "disputed", "unproven", "rejected"] as const;

export function Lineage({ claim }: { claim: string | null }) {
  return claim ? <Traced claim={claim} /> : <Foremost />;
}

/** Opens the run's foremost claim, as soon as it has one. */
function Foremost() {
  const say = useWords(en, zh);
  const { run, status } = useWatching();
  const [first, setFirst] = useState<string>();
  const found = api.useQuery(
    "get",
    "/api/claims",
    { params: { query: { run, at: status.doing === "playing" ? undefined : status.seq } } },
    { enabled: !first, refetchInterval: status.doing === "playing" && 1500, placeholderData: keepPreviousData },
  );
  if (!first && found.data?.claims[0]) setFirst(found.data.claims[0].claim);
  return first ? <Traced claim={first} /> : <Fetched query={found}>{() => <Empty>{say("no_claims")}</Empty>}</Fetched>;
}

function Traced({ claim }: { claim: string }) {
  const say = useWords(en, zh);
  const { run, at, trace } = useWatching();
  const { lang } = useCast().setting;
  const [isChoosing, setChoosing] = useState(false);
  const [hidden, hide] = useState<string[]>([]);
  const traced = api.useQuery(
    "get",
    "/api/lineage",
    { params: { query: { run, claim, at } } },
    { placeholderData: keepPreviousData },
  );
  const { data } = traced;

  function choose(chosen: string) {
    trace(chosen);
    setChoosing(false);
  }

  return (
    <div className={css.lineage}>
      <header>
        {data && (
          <div>
            <h2 lang={lang}>{data.text}</h2>
            <p>
              <Verdict truth={data.true} />
              {STANDINGS.filter((standing) => data.standings[standing]).map((standing) => (
                <span key={standing} data-standing={standing}>
                  {say(`count_${standing}`, { count: data.standings[standing] ?? 0 })}
                </span>
              ))}
            </p>
          </div>
        )}
        <Button icon={Search} onClick={() => setChoosing(true)}>
          {say("choose")}
        </Button>
      </header>
      {data && <Failure error={traced.error} retry={traced.refetch} />}
      <Fetched query={traced}>
        {(lineage) =>
          lineage.nodes.length === 0 ? (
            <Empty>{say("never_held")}</Empty>
          ) : (
            <div className={css.sheets} key={lineage.claim}>
              <figure>
                {lineage.left_out > 0 && (
                  <p className={css.capped}>
                    {say("capped", {
                      drawn: lineage.nodes.filter((node) => node.kind === "person").length,
                      people: lineage.people,
                    })}
                  </p>
                )}
                <div className={css.canvas}>
                  <Graph lineage={lineage} hidden={hidden} />
                  {!lineage.nodes.some((node) => node.present) && <Empty>{say("not_yet")}</Empty>}
                </div>
                <Legend hidden={hidden} onHide={hide} />
              </figure>
              <Tellings lineage={lineage} />
            </div>
          )
        }
      </Fetched>
      {isChoosing && <Claims chosen={data?.claim ?? claim} onChoose={choose} onClose={() => setChoosing(false)} />}
    </div>
  );
}
