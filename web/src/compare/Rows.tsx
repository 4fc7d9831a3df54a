// Both stories, row by row. On a phone they become one column, with each side's lines to its own edge.

import type { Schema } from "../api/client";
import { dayOf, timeOf } from "../clock";
import { usePhrasing } from "../phrasing";
import { useWatching } from "../run/context";
import { useWords } from "../words";
import en from "./en.json";
import css from "./Sheet.module.css";
import zh from "./zh.json";

export const SIDES = ["here", "there"] as const;

export function Rows({ comparison }: { comparison: Schema["Comparison"] }) {
  const say = useWords(en, zh);
  const { day } = usePhrasing();
  const { seek } = useWatching();
  const { rows } = comparison;
  return (
    <>
      <div className={css.heads} aria-hidden>
        {SIDES.map((side) => (
          <span key={side} data-side={side}>
            {say(side)}
          </span>
        ))}
      </div>
      <ol className={css.rows}>
        {rows.map((row, index) => {
          const previous = rows[index - 1]?.clock;
          const isNewDay = previous === undefined || dayOf(previous) !== dayOf(row.clock);
          const isSame = row.here?.likeness === "same";
          const { here, there } = row;
          return (
            <li key={`${here?.seq} ${there?.seq} ${here?.type} ${there?.type}`} data-same={isSame}>
              {(isNewDay || timeOf(previous) !== timeOf(row.clock)) && (
                <time>
                  {isNewDay && <span>{day(row.clock)} </span>}
                  {here ? (
                    <button type="button" title={say("seek")} onClick={() => seek(here.seq)}>
                      {timeOf(row.clock)}
                    </button>
                  ) : (
                    timeOf(row.clock)
                  )}
                </time>
              )}
              {SIDES.map((side) => {
                const line = row[side];
                return (
                  line && (
                    <p
                      key={side}
                      data-side={side}
                      data-likeness={line.likeness}
                      data-type={line.type}
                      data-minor={line.minor}
                    >
                      {line.likeness !== "same" && <small>{say(`${line.likeness}_${side}`)} </small>}
                      <span lang={comparison[side].lang}>{line.text}</span>
                    </p>
                  )
                );
              })}
            </li>
          );
        })}
      </ol>
    </>
  );
}
