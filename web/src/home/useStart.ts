// Starts a run, and goes to its stage or to a seat in it.

import { useMutation } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { answer } from "../answer";
import { http, type Schema } from "../api/client";

export function useStart() {
  const [, go] = useLocation();
  return useMutation({
    async mutationFn({ seat, ...body }: Schema["Loading"] & { seat?: string }) {
      const { run } = await answer(http.POST("/api/scenario/load", { body }));
      if (!seat) return `/run/${encodeURIComponent(run)}`;
      const params = { query: { run } };
      const { token } = await answer(http.POST("/api/seats", { params, body: { who: seat } }));
      await answer(http.POST("/api/run/play", { params }));
      return `/seat/${token}`;
    },
    onSuccess(page) {
      go(page);
      scrollTo(0, 0);
    },
  });
}
