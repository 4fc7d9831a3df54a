// One character from the inside, as of the moment on screen.

import { Activity, type ComponentType, useRef, useState } from "react";
import { http, type Schema } from "../api/client";
import { Tabs } from "../ui/controls";
import { Fetched } from "../ui/states";
import { Acts } from "./Acts";
import { Beliefs } from "./Beliefs";
import { Header } from "./Header";
import css from "./Inspector.module.css";
import { Interview } from "./Interview";
import { Memories } from "./Memories";
import { Mind } from "./Mind";
import { Now } from "./Now";
import { useSay } from "./parts";
import { Ties } from "./Ties";
import { useAsOf } from "./useAsOf";

const TABS = ["now", "memory", "beliefs", "ties", "acts", "mind", "ask"] as const;
type Tab = (typeof TABS)[number];

/** Whoever is inspected next opens at the same tab, so that two people are easy to compare. */
let lastTab: Tab = "now";

export function Inspector({ who }: { who: string }) {
  const say = useSay();
  const [tab, setTab] = useState(lastTab);
  const whole = useRef<HTMLDivElement>(null);
  const profile = useAsOf(["profile", who], { memories: 0 }, (query) =>
    http.GET("/api/agent/{id}", { params: { path: { id: who }, query } }),
  );
  const drawn = (Part: ComponentType<{ profile: Schema["Profile"] }>) => (
    <Fetched query={profile}>{(data) => <Part profile={data} />}</Fetched>
  );
  const pages = {
    now: drawn(Now),
    memory: <Memories who={who} archive={profile.data?.archive ?? []} />,
    beliefs: drawn(Beliefs),
    ties: drawn(Ties),
    acts: <Acts who={who} />,
    mind: <Mind who={who} />,
    ask: <Interview who={who} />,
  };
  function choose(id: Tab) {
    lastTab = id;
    setTab(id);
    // A tab opens at its top, however far down the last one had been read.
    const [panel, header] = [whole.current?.parentElement, whole.current?.firstElementChild];
    if (panel && header) {
      panel.scrollTop += Math.min(0, header.getBoundingClientRect().bottom - panel.getBoundingClientRect().top);
    }
  }

  return (
    <div ref={whole} className={css.inspector}>
      <Header who={who} profile={profile.data} />
      <Tabs label={say("tabs")} tabs={TABS.map((id) => ({ id, label: say(id) }))} chosen={tab} onChoose={choose}>
        {TABS.map((id) => (
          // A hidden tab keeps what was typed in it, and asks the server nothing.
          <Activity key={id} mode={id === tab ? "visible" : "hidden"}>
            <div className={css.page}>{pages[id]}</div>
          </Activity>
        ))}
      </Tabs>
    </div>
  );
}
