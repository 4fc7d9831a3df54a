// The searchable list of every claim in the run.

import { keepPreviousData } from "@tanstack/react-query";
import { useDeferredValue, useState } from "react";
import { api } from "../api/client";
import { useCast } from "../cast";
import { useWatching } from "../run/context";
import { Search, Tag } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Empty, Fetched } from "../ui/states";
import { useWords } from "../words";
import en from "./en.json";
import css from "./Lineage.module.css";
import zh from "./zh.json";

export function Verdict({ truth }: { truth: boolean | null }) {
  const say = useWords(en, zh);
  if (truth === null) return <Tag>{say("unknown")}</Tag>;
  return <Tag tone={truth ? "truth" : "mistake"}>{say(truth ? "true" : "false")}</Tag>;
}

type Props = { chosen: string; onChoose: (claim: string) => void; onClose: () => void };

export function Claims({ chosen, onChoose, onClose }: Props) {
  const say = useWords(en, zh);
  const watching = useWatching();
  const { lang } = useCast().setting;
  // As of when it was opened, so that a playing run does not reorder it under the pointer.
  const [at] = useState(watching.at);
  const [typed, setTyped] = useState("");
  const query = { run: watching.run, at, search: useDeferredValue(typed) };
  const found = api.useQuery("get", "/api/claims", { params: { query } }, { placeholderData: keepPreviousData });
  return (
    <Dialog title={say("claims")} onClose={onClose}>
      <Search label={say("search")} value={typed} onChange={setTyped} />
      <div className={css.claims}>
        <Fetched query={found}>
          {({ claims, total }) => (
            <>
              <ul>
                {claims.map(({ claim, text, holders, tellings, true: truth }) => (
                  <li key={claim}>
                    <button type="button" aria-current={claim === chosen} onClick={() => onChoose(claim)}>
                      <span lang={lang}>{text}</span>
                      <Verdict truth={truth} />
                      <small>{say("reach", { holders, tellings })}</small>
                    </button>
                  </li>
                ))}
              </ul>
              {total === 0 && <Empty>{say("no_match")}</Empty>}
              {total > claims.length && <Empty>{say("more_claims", { shown: claims.length, total })}</Empty>}
            </>
          )}
        </Fetched>
      </div>
    </Dialog>
  );
}
