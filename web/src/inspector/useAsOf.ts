// Asks the server about the moment on screen, and keeps the last answer until the next has come.

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { answer, type Reply } from "../answer";
import { useWatching } from "../run/context";

/** One request at a time: what is wanted meanwhile is asked for afterwards, and only the latest of it. */
export function useAsOf<Given extends object, Data>(
  name: readonly string[],
  given: Given,
  ask: (query: Given & { run: string; at: number }) => Promise<Reply<Data>>,
) {
  const { run, at } = useWatching();
  const wanted = { run, at, ...given };
  const [asked, setAsked] = useState(wanted);
  const query = useQuery({
    queryKey: ["inspector", ...name, asked],
    queryFn: () => answer(ask(asked)),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
  });
  if (!query.isFetching && JSON.stringify(wanted) !== JSON.stringify(asked)) setAsked(wanted);
  return query;
}
