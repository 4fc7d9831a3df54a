// The chat on the page, and the one way in which its parts change it.

import { useMutation } from "@tanstack/react-query";
import { createContext, use } from "react";
import { answer, type Reply } from "../answer";
import { http } from "../api/client";
import type { Settings, Sheet } from "./records";
import type { Activity } from "./useActivity";
import type { Speech } from "./useSpeech";

export type Chat = {
  id: string;
  /** For any route under the chat. */
  params: { path: { chat: string } };
  sheet: Sheet;
  activity: Activity;
  speech: Speech;
  show: (sheet: Sheet) => Promise<unknown>;
};

export const ChatContext = createContext<Chat | null>(null);
export const useChat = () => use(ChatContext) as Chat;

/** A chat does one thing at a time, so changes wait in line. Each is answered with the new sheet. */
export function useChange<Given>(request: (given: Given) => Promise<Reply<Sheet>>) {
  const { id, show } = useChat();
  return useMutation({
    scope: { id },
    async mutationFn(given: Given) {
      const sheet = await answer(request(given));
      await show(sheet);
      return sheet;
    },
  });
}

/** The settings as they will be once what is on its way has arrived. */
export function useSettings() {
  const { params, sheet } = useChat();
  const change = useChange((body: Partial<Settings>) => http.PATCH("/api/chats/{chat}/settings", { params, body }));
  const settings = { ...sheet.settings, ...(change.isPending && change.variables) };
  return { settings, configure: change.mutate, error: change.error };
}
