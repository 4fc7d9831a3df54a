// Begins a chat, by any route that does, and goes to it.

import { useMutation } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { answer, type Reply } from "../answer";
import type { Schema } from "../api/client";
import { pageOf } from "./records";

export function useBegin<Given = void>(request: (given: Given) => Promise<Reply<Schema["Begun"]>>) {
  const [, go] = useLocation();
  return useMutation({ mutationFn: (given: Given) => answer(request(given)), onSuccess: ({ id }) => go(pageOf(id)) });
}
