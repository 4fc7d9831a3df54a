// Two runs side by side: how they stand, where they part, and both stories from there.

import { keepPreviousData } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useRef, useState } from "react";
import { api, type Schema } from "../api/client";
import { dayOf, timeOf } from "../clock";
import { useWatching } from "../run/context";
import { Button } from "../ui/controls";
import { Empty, Failure, Fetched } from "../ui/states";
import { useWords } from "../words";
import en from "./en.json";
import { Rows } from "./Rows";
import css from "./Sheet.module.css";
import { Standing } from "./Standing";
import zh from "./zh.json";

const PAGE = 80;
const REFRESH = 4000;

export function Worldlines({ other }: { other: Schema["SavedRun"] }) {
  const say = useWords(en, zh);
  const { run, status } = useWatching();
  const [excerpt, setExcerpt] = useState({ start: 0, same: true, minor: false });
  const top = useRef<HTMLDivElement>(null);
  const isPlaying = status.doing === "playing";
  const compared = api.useQuery(
    "get",
    "/api/compare",
    { params: { query: { run, other: other.id, most: PAGE, ...excerpt } } },
    {
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) =>
        (isPlaying || other.playing || (state.data && state.data.here.seq < status.seq)) && !state.error
          ? REFRESH
          : false,
    },
  );

  function turnTo(start: number) {
    setExcerpt({ ...excerpt, start });
    top.current?.scrollIntoView();
  }

  return (
    <div className={css.desk}>
      {compared.data && <Failure error={compared.error} retry={compared.refetch} />}
      <Fetched query={compared}>
        {(comparison) => {
          const { relation, shared, clock, before, rows, total, here, there } = comparison;
          const { start } = excerpt;
          return (
            <>
              <header>
                <h2>{say(relation, { day: dayOf(clock), time: timeOf(clock) })}</h2>
                <p>
                  {say(`${relation}_about`, { shared })} {here.lang !== there.lang && say("two_languages")}
                </p>
              </header>
              <Standing comparison={comparison} other={other.id} />
              <div ref={top} className={css.switches}>
                {(["same", "minor"] as const).map((kind) => (
                  <label key={kind}>
                    <input
                      type="checkbox"
                      checked={!excerpt[kind]}
                      onChange={(e) => setExcerpt({ ...excerpt, start: 0, [kind]: !e.target.checked })}
                    />
                    {say(`hide_${kind}`)}
                  </label>
                ))}
                <small>{say("tinted")}</small>
              </div>
              <div className={css.sheet} aria-busy={compared.isPlaceholderData}>
                {start === 0 && before.length > 0 && (
                  <section className={css.shared}>
                    <h3>{say("last_shared")}</h3>
                    {before.map((line) => (
                      <p key={`${line.seq} ${line.text}`} lang={here.lang}>
                        <time>{timeOf(line.clock)}</time> {line.text}
                      </p>
                    ))}
                  </section>
                )}
                {rows.length > 0 && <Rows comparison={comparison} />}
              </div>
              {total === 0 && relation !== "identical" && <Empty>{say("no_rows")}</Empty>}
              {(total > PAGE || start > 0) && (
                <nav className={css.pages} aria-label={say("pages")}>
                  <Button icon={ChevronLeft} disabled={start === 0} onClick={() => turnTo(start - PAGE)}>
                    {say("earlier")}
                  </Button>
                  <span role="status">{say("page", { page: start / PAGE + 1, pages: Math.ceil(total / PAGE) })}</span>
                  <Button disabled={start + PAGE >= total} onClick={() => turnTo(start + PAGE)}>
                    {say("later")}
                    <ChevronRight size={16} aria-hidden />
                  </Button>
                </nav>
              )}
            </>
          );
        }}
      </Fetched>
    </div>
  );
}
