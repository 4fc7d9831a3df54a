// Everything that makes the character speak, and how far it has got.

import { useImperativeHandle, useRef } from "react";
import { http } from "../api/client";
import { useChange, useChat } from "./context";
import type { Exchange, Sheet } from "./records";
import type { Speech } from "./useSpeech";

type Move =
  | { kind: "say"; text: string; after: number }
  | { kind: "approve"; call: number; approved: boolean }
  | { kind: "regenerate" | "continue" };

export type Turn = ReturnType<typeof useTurn>;

export function useTurn() {
  const { params, sheet, activity, speech } = useChat();
  const change = useChange((move: Move) => {
    if (move.kind === "say") return http.POST("/api/chats/{chat}/say", { params, body: { text: move.text } });
    if (move.kind !== "approve") return http.POST(`/api/chats/{chat}/${move.kind}`, { params });
    return http.POST("/api/chats/{chat}/approve", { params, body: { call: move.call, approved: move.approved } });
  });
  const move = change.isPending ? change.variables : undefined;
  const isUnheard = move?.kind === "say" && lastOf(sheet).id === move.after;
  // The choice of voice may change, or the page be left, while a reply is on its way.
  const speaker = useRef<Speech>(null);
  useImperativeHandle(speaker, () => speech);

  /** False if it was refused. */
  async function take(move: Move) {
    speech.hush();
    const heard = move.kind === "continue" ? lastOf(sheet).reply?.text.length : 0;
    const after = await change.mutateAsync(move).catch(() => null);
    const reply = after && lastOf(after).reply;
    if (reply && speaker.current?.isAloud) speaker.current.speak(reply.id, reply.text.slice(heard), sheet.lang);
    return after !== null;
  }

  return {
    isBusy: change.isPending || activity.stage !== "idle",
    /** With the user's line, before the server has it. */
    exchanges: isUnheard ? [...sheet.exchanges, unheard(move.text)] : sheet.exchanges,
    error: change.error,
    take,
    stop: () => http.POST("/api/chats/{chat}/stop", { params }).catch(() => null),
  };
}

/** There is always the greeting. */
export const lastOf = (sheet: Sheet) => sheet.exchanges.at(-1) as Exchange;

const unheard = (text: string): Exchange => ({
  ...{ id: -1, help: null, reply: null, recalled: [], fired: [], tools: [], citations: [], take: 1, takes: 1 },
  said: { id: -1, text, by: "user", is_edited: false, is_erased: false, is_cut_short: false },
});
