// An intervention as a form holds it, and the one call that reads it or sends it.

import type { KeyboardEvent } from "react";
import { answer } from "../answer";
import { http, type Schema } from "../api/client";

export type Order =
  | { route: "/api/whisper"; body: Schema["WhisperOrder"] }
  | { route: "/api/event"; body: Schema["EventOrder"] }
  | { route: "/api/weather"; body: Schema["WeatherOrder"] }
  | { route: "/api/goal"; body: Schema["GoalOrder"] }
  | { route: "/api/device"; body: { rule: string } };

export function give(order: Order, query: { run: string; preview: boolean }): Promise<Schema["Touch"]> {
  // The client's types cannot pair a union of routes with a union of bodies; `Order` does.
  return answer(http.POST(order.route, { params: { query }, body: order.body as never }));
}

/** Lets any form be sent from its text box by Ctrl or ⌘ and Enter. */
export function submitOnChord(event: KeyboardEvent<HTMLTextAreaElement>) {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.currentTarget.form?.requestSubmit();
}
