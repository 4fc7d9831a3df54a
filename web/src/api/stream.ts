// Follows a run's stream, and picks it up where it left off whenever the line drops.

import { useEffect, useState } from "react";
import { addressOf, http, type Schema } from "./client";

export type Following = {
  /** Only those that have words. */
  entries: Schema["Entry"][];
  passages: Schema["Passage"][];
  frame?: Schema["Frame"];
  status?: Schema["Status"];
  sitting?: Schema["Sitting"];
  /** True while the server cannot be reached. What was last known stays. */
  offline: boolean;
  /** Why the server will not have it, if so. */
  refusal?: unknown;
};

const NOTHING: Following = { entries: [], passages: [], offline: false };
const GATHER = 30;
const RETRY = 1000;

/** A seat's page gives neither: its token says which run and whose eyes. */
export function useStream(run?: string, eyes?: string | null): Following {
  const [following, setFollowing] = useState(NOTHING);
  useEffect(() => {
    setFollowing(({ frame, status }) => ({ ...NOTHING, frame, status }));
    return follow({ run, as: eyes ?? undefined }, (news) => setFollowing((known) => ({ ...known, ...news })));
  }, [run, eyes]);
  return following;
}

function follow(query: { run?: string; as?: string }, show: (news: Partial<Following>) => void) {
  const entries: Schema["Entry"][] = [];
  let news: Partial<Following> = {};
  let source: EventSource | undefined;
  let [gathering, retrying] = [0, 0];
  let isOver = false;

  function tell(more: Partial<Following>) {
    news = { ...news, ...more };
    gathering ||= window.setTimeout(() => {
      const { entries, passages } = news;
      show({ ...news, ...(entries && { entries: [...entries] }), ...(passages && { passages: [...passages] }) });
      [news, gathering] = [{}, 0];
    }, GATHER);
  }

  // A browser allows six connections to a server, so a hidden tab gives its own up. A seat must hear of its turn.
  function connect() {
    source?.close();
    clearTimeout(retrying);
    if (isOver || (document.hidden && query.run)) return;
    const passages: Schema["Passage"][] = [];
    // A seat's count starts again if the story went back while the line was down.
    if (!query.run) entries.length = 0;
    const opened = new EventSource(addressOf("/api/stream", { ...query, page: true, after: entries.at(-1)?.seq }));
    const on = <Data>(kind: string, take: (data: Data) => Partial<Following>) =>
      opened.addEventListener(kind, (message) => tell(take(JSON.parse(message.data))));
    on<Schema["Entry"]>("event", (entry) => {
      entries.push(entry);
      return { entries };
    });
    on<Schema["Passage"]>("passage", (passage) => {
      passages.push(passage);
      return { passages };
    });
    on("reset", () => {
      entries.length = passages.length = 0;
      return { entries, passages };
    });
    on<Schema["Frame"]>("frame", (frame) => ({ frame }));
    on<Schema["Status"]>("status", (status) => ({ status }));
    on<Schema["Sitting"]>("seat", (sitting) => ({ sitting }));
    opened.onopen = () => tell({ offline: false, refusal: undefined });
    opened.onerror = findOutWhy;
    source = opened;
  }

  async function findOutWhy() {
    source?.close();
    const answer = await http.GET("/api/setting", { params: { query: { run: query.run } } }).catch(() => null);
    if (isOver) return;
    if (answer?.error && answer.response.status < 500) return tell({ refusal: answer.error });
    tell({ offline: true });
    retrying = window.setTimeout(connect, RETRY);
  }

  connect();
  document.addEventListener("visibilitychange", connect);
  return () => {
    isOver = true;
    connect();
    clearTimeout(gathering);
    document.removeEventListener("visibilitychange", connect);
  };
}
