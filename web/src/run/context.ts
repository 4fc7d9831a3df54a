// What every part of a run's page shares: the moment on screen, and who is being looked at.

import { createContext, useContext } from "react";
import type { Schema } from "../api/client";

type Watching = {
  run: string;
  status: Schema["Status"];
  /** The moment on screen, which is the present unless the timeline has been scrubbed. */
  frame: Schema["Frame"];
  isLive: boolean;
  /** `frame.seq`, but changing about once a second at most while time runs. Pass it to queries. */
  at: number;
  /** Turn to an event, or with null to the present. */
  seek: (seq: number | null) => void;
  eyes: string | null;
  seeThrough: (who: string | null) => void;
  selected: string | null;
  select: (who: string | null) => void;
  /** Open the lineage graph on a claim. */
  trace: (claim: string) => void;
};

export const WatchingContext = createContext<Watching | null>(null);

export function useWatching(): Watching {
  const watching = useContext(WatchingContext);
  if (!watching) throw new Error("useWatching needs a run's page.");
  return watching;
}
