// Follows what a chat's turn is doing, whichever window began it.

import { useEffect, useEffectEvent, useState } from "react";
import type { Schema } from "../api/client";
import { addressIn } from "./records";

export type Activity = Required<Schema["Activity"]>;
export const IDLE: Activity = { stage: "idle", draft: "", progress: 0 };
const RETRY = 1000;

/** `catchUp` is called at each new stage. A turn's last draft stays until that has fetched the finished reply. */
export function useActivity(chat: string, catchUp: () => Promise<unknown>) {
  const [activity, setActivity] = useState(IDLE);
  const [isCutOff, setCutOff] = useState(false);
  const onStage = useEffectEvent(catchUp);

  useEffect(() => {
    let source: EventSource | undefined;
    let latest: Activity | undefined;
    let retrying = 0;

    async function take(now: Activity) {
      const isNewStage = now.stage !== latest?.stage;
      latest = now;
      const caughtUp = isNewStage && onStage();
      if (now.stage === "idle") await caughtUp;
      if (latest === now) setActivity(now);
    }

    function hangUp() {
      source?.close();
      clearTimeout(retrying);
      latest = undefined;
    }

    // A browser allows six connections to a server, so a hidden tab gives its own up.
    function connect() {
      hangUp();
      if (document.hidden) return;
      source = new EventSource(addressIn(chat, "/api/chats/{chat}/activity"));
      source.onopen = () => setCutOff(false);
      source.onmessage = ({ data }) => take({ ...IDLE, ...JSON.parse(data) });
      source.onerror = () => {
        hangUp();
        setActivity(IDLE);
        setCutOff(true);
        retrying = window.setTimeout(connect, RETRY);
      };
    }

    connect();
    document.addEventListener("visibilitychange", connect);
    return () => {
      hangUp();
      document.removeEventListener("visibilitychange", connect);
    };
  }, [chat]);

  return { activity, isCutOff };
}
