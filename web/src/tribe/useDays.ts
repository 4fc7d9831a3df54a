// Which of a tribe's days is on screen, and the playing of one after another.

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import { answer } from "../answer";
import { api, http, type Schema } from "../api/client";
import { useWatching } from "../run/context";

type Day = Schema["Day"];
/** `from` is what was on screen when it started, which is not acted out again. */
type Going = { from: Pick<Day, "turn" | "seq">; once: boolean };
export type Days = ReturnType<typeof useDays>;

/** Milliseconds to a day. */
export const PACES = { slow: 9000, steady: 4500, quick: 1500, flat_out: 0 };
const BIRTH = { turn: 0, seq: 0 };
const KEPT = "rashomon-pace";
const keptPace = () => Object.values(PACES).find((pace) => `${pace}` === localStorage.getItem(KEPT)) ?? PACES.steady;

export function useDays(truth: boolean) {
  const { run, status } = useWatching();
  const queries = useQueryClient();
  const [pace, setPace] = useState(keptPace);
  const [wanted, setWanted] = useState<number | null>(null);
  const [going, setGoing] = useState<Going | null>(null);
  const [wasStepping, setWasStepping] = useState(false);
  const [day, setDay] = useState<Day>();

  const inRun = { params: { query: { run } } };
  const queryKey = ["tribe", run];
  const latest = useQuery({
    queryKey,
    queryFn: () => answer(http.GET("/api/tribe/day", inRun)),
    staleTime: Infinity,
    gcTime: 0,
  });
  const present = latest.data;
  const learn = (news: Day) => queries.setQueryData(queryKey, news);
  const turning = api.useMutation("post", "/api/tribe/turn", {
    onMutate: () => queries.cancelQueries({ queryKey }),
    onSuccess(news) {
      // Something else holds the story up, such as a person's seat. Asking again would only spin.
      if (news.seq === present?.seq) setGoing(null);
      learn(news);
    },
  });

  // The story can also be moved from the stage, or from another tab.
  const isBehind = !going && !turning.isPending && present !== undefined && status.seq > present.seq;
  useEffect(() => {
    if (isBehind) latest.refetch({ cancelRefetch: false });
  }, [isBehind, status.seq, present?.seq]);

  // One request at a time, so that a drag shows days as fast as they come and never queues them.
  const [asked, setAsked] = useState(wanted);
  const stored = useQuery({
    queryKey: [...queryKey, truth, asked ?? `now ${present?.seq}`],
    queryFn: () => answer(http.GET("/api/tribe/day", { params: { query: { run, turn: asked, truth } } })),
    enabled: present !== undefined && (asked !== null || truth),
    staleTime: Infinity,
  });
  if (wanted !== asked && !stored.isFetching) setAsked(wanted);
  const fresh = asked !== null || truth ? stored.data : present;
  if (fresh && fresh !== day) setDay(fresh);

  const error = turning.error ?? latest.error ?? stored.error;
  if (going && error && !latest.isFetching && !stored.isFetching) setGoing(null);

  const turnTo = (turn: number) => setWanted(present && turn < present.turn ? Math.max(0, turn) : null);
  const isNew = going !== null && day !== undefined && day.seq > going.from.seq;
  const goOn = useEffectEvent(() => {
    if (going?.once && isNew) setGoing(null);
    else if (wanted !== null) turnTo(wanted + 1);
    else if (present?.gate || present?.ending) setGoing(null);
    else turning.mutate(inRun);
  });
  const isSettled = fresh !== undefined && wanted === asked && !turning.isPending;
  useEffect(() => {
    if (!going || !isSettled) return;
    const evening = setTimeout(goOn, isNew ? pace : 0);
    return () => clearTimeout(evening);
  }, [going, isSettled, isNew, pace, asked, day?.seq]);

  function retry() {
    if (turning.isError) turning.reset();
    for (const query of [latest, stored]) if (query.isError) query.refetch();
  }
  function start(once: boolean, from: Going["from"] = day ?? BIRTH) {
    retry();
    setWasStepping(once);
    setGoing({ from, once });
  }

  return {
    day,
    present,
    /** Where the slider stands, which is ahead of `day` while that loads. */
    turn: wanted ?? present?.turn ?? 0,
    isLive: wanted === null,
    isGoing: going !== null,
    isPlaying: going?.once === false,
    lasts: isNew && pace && day.turn > going.from.turn ? pace : null,
    pace,
    setPace(chosen: number) {
      localStorage.setItem(KEPT, `${chosen}`);
      setPace(chosen);
    },
    error,
    retry,
    pause: () => setGoing(null),
    step: () => start(true),
    play() {
      const startsOver = wanted === null && present?.ending;
      if (startsOver) setWanted(0);
      start(false, startsOver ? BIRTH : undefined);
    },
    seek(turn: number) {
      setGoing(null);
      turnTo(turn);
    },
    /** Shows the present as a demonstration has left it. */
    show(news: Day) {
      setWanted(null);
      learn(news);
    },
    /** After a gate, it goes on as it was going. */
    async carryOn() {
      const { data } = await latest.refetch();
      setWanted(null);
      if (data && !data.gate) start(wasStepping, data);
    },
  };
}
