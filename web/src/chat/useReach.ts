// What the companion can reach on this machine, and the way to change it.

import { type Query, useQueryClient } from "@tanstack/react-query";
import { api, type Schema } from "../api/client";
import { useChat } from "./context";

export const isOfLore = ({ queryKey }: Query) => String(queryKey[1]).startsWith("/api/chats/{chat}/lore");

export function useReach() {
  const queries = useQueryClient();
  const { params } = useChat();
  const query = api.useQuery("get", "/api/chats/{chat}/reach", { params });
  const { mutate, error } = api.useMutation("patch", "/api/chats/{chat}/reach", {
    scope: { id: "reach" },
    onSuccess(reach) {
      queries.setQueryData(api.queryOptions("get", "/api/chats/{chat}/reach", { params }).queryKey, reach);
      queries.invalidateQueries({ predicate: isOfLore });
    },
  });
  return { query, error, change: (body: Schema["Reaching"]) => mutate({ params, body }) };
}
