// What each of the three views of a tribe is given.

import type { Schema } from "../api/client";

export type ViewProps = {
  land: Schema["Land"];
  /** The turn on screen. It changes as the story plays, and when the slider is dragged. */
  day: Schema["Day"];
  /** Milliseconds that this turn stays on screen while the story plays, for going out and coming home. Else null. */
  lasts: number | null;
  selected: string | null;
  onSelect: (who: string | null) => void;
};
