// Starts a run, and goes to its stage or to a seat in it.

import { useMutation } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { answer } from "../answer";
import { http, type Schema } from "../api/client";
import { takeSeat } from "../seat/taking";

export function useStart(game: string | null | undefined) {
  const [, go] = useLocation();
  return useMutation({
    async mutationFn({ seat, ...body }: Schema["Loading"] & { seat?: string }) {
      const { run } = await answer(http.POST("/api/scenario/load", { body }));
      if (!seat) return `/run/${encodeURIComponent(run)}${game === "mystery" ? "/stage" : ""}`;
      const page = await takeSeat(run, seat);
      // A mystery moves only when its player does.
      if (game !== "mystery") await answer(http.POST("/api/run/play", { params: { query: { run } } }));
      return page;
    },
    onSuccess(page) {
      go(page);
      scrollTo(0, 0);
    },
  });
}
