// Which moment is on screen: the present, a past one, or the past played again.

import { keepPreviousData } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { api, type Schema } from "../api/client";
import { rateOf } from "./pace";

const BEAT = 200;
const SETTLE = 800;

type Past = { at: number } | { time: number };

export function useMoment(run: string, eyes: string | null, present: Schema["Frame"], status: Schema["Status"]) {
  const [wanted, setWanted] = useState<Past | null>(null);
  const [asked, setAsked] = useState(wanted);
  const [isReplaying, setReplaying] = useState(false);
  const past = api.useQuery(
    "get",
    "/api/scene",
    { params: { query: { run, as: eyes, ...asked } } },
    { enabled: asked !== null, placeholderData: keepPreviousData, staleTime: Infinity },
  );
  // One request at a time, so that a drag shows frames as fast as they come and never queues them.
  if (wanted !== asked && (wanted === null || !past.isFetching)) setAsked(wanted);

  const frame = (wanted && past.data) || present;
  const time = asked && "time" in asked && !past.isPlaceholderData ? asked.time : frame.time;
  const clock = frame.scene.clock + time - frame.time;

  useEffect(() => {
    if (!isReplaying || past.isFetching) return;
    const rate = rateOf({ figures: frame.scene.figures, clock, gap: frame.until - clock }, status.speed, BEAT);
    const beat = setTimeout(() => {
      const hasCaughtUp = frame.seq >= status.seq;
      setWanted(hasCaughtUp ? null : { time: Math.ceil(time + BEAT * rate) });
      setReplaying(!hasCaughtUp);
    }, BEAT);
    return () => clearTimeout(beat);
  }, [isReplaying, past.isFetching, frame, clock, time, status.speed, status.seq]);

  return {
    frame,
    isLive: wanted === null,
    isReplaying,
    setReplaying,
    error: wanted && past.error,
    seq: wanted && "at" in wanted ? wanted.at : frame.seq,
    at: useThrottled(frame.seq, wanted ? isReplaying : status.doing === "playing"),
    time: wanted
      ? { clock, rate: 0, until: frame.until }
      : { clock: Math.max(status.clock, frame.scene.clock), rate: status.rate, until: frame.until },
    seek(seq: number | null) {
      setReplaying(false);
      setWanted(seq === null || seq >= status.seq ? null : { at: Math.max(1, seq) });
    },
  };
}

/** Follows a number that keeps changing, but no more than about once a second. */
function useThrottled(value: number, isRunning: boolean) {
  const [settled, setSettled] = useState(value);
  const latest = useRef(value);
  latest.current = value;
  useEffect(() => {
    setSettled(latest.current);
    const ticking = isRunning ? setInterval(() => setSettled(latest.current), SETTLE) : 0;
    return () => clearInterval(ticking);
  }, [isRunning]);
  return isRunning ? settled : value;
}
