// A run's phases, deaths, votes and other turning points, kept up to date while it plays.

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { http } from "../api/client";
import { useWatching } from "../run/context";

export function useMarks() {
  const { run, status } = useWatching();
  const isPlaying = status.doing === "playing";
  const marks = useQuery({
    queryKey: ["marks", run, isPlaying || status.seq],
    queryFn: async () => (await http.GET("/api/timeline", { params: { query: { run } } })).data ?? [],
    refetchInterval: isPlaying && 1500,
    placeholderData: keepPreviousData,
  });
  return marks.data ?? [];
}
