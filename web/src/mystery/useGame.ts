// The player's sheet, what is sent to change it, and the moments that interrupt it.

import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { answer } from "../answer";
import { http, type Schema } from "../api/client";
import { type Echo, lastMoments } from "./news";

type Upshot = Schema["Upshot"];
export type Attempt = Pick<Schema["Attempt"], "verb" | "targets" | "words">;
export type Reset = Schema["Resetting"]["kind"];
export type Moment =
  | { kind: "premise" }
  | { kind: "loop_end" | "ending"; beats: Schema["Beat"][] }
  | { kind: "record"; loop: Schema["PastLoop"] };
export type Game = ReturnType<typeof useGame>;

function momentsIn({ sheet, news }: Upshot, isArriving: boolean): Moment[] {
  if (sheet.ending) return [{ kind: "ending", beats: news }];
  const [beats, loop] = [lastMoments(news), sheet.archive.at(-1)];
  if (isArriving) return !sheet.timeline.length && sheet.clock - sheet.began < 1000 ? [{ kind: "premise" }] : [];
  return beats.length && loop
    ? [
        { kind: "loop_end", beats },
        { kind: "record", loop },
      ]
    : [];
}

export function useGame() {
  const [upshot, setUpshot] = useState<Upshot>();
  const [moments, setMoments] = useState<Moment[]>([]);
  const [echoes, setEchoes] = useState<Echo[]>([]);
  const [isOtherSeat, setOtherSeat] = useState(false);
  /** Counts every waking, since the loop's number can start again. */
  const [wakings, setWakings] = useState(0);

  function show(next: Upshot, isArriving: boolean) {
    setUpshot(next);
    setMoments(momentsIn(next, isArriving));
    if (isArriving || next.sheet.loop !== upshot?.sheet.loop) {
      setWakings((count) => count + 1);
      setEchoes([]);
    } else {
      const at = upshot.sheet.beats.length;
      setEchoes([...echoes, ...(next.echoes ?? []).map((text) => ({ at, text }))]);
    }
  }

  const open = useMutation({
    async mutationFn() {
      const reply = await http.POST("/api/mystery/open");
      setOtherSeat(reply.response.status === 403);
      return answer(Promise.resolve(reply));
    },
    onSuccess: (next) => show(next, true),
  });
  const act = useMutation({
    async mutationFn(attempt: Attempt) {
      const reply = await http.POST("/api/mystery/act", { body: { ...attempt, turn: upshot?.sheet.turn } });
      // The story has moved on in another tab, or an answer was lost on the way.
      if (reply.response.status === 409) return answer(http.POST("/api/mystery/open"));
      return answer(Promise.resolve(reply));
    },
    onSuccess: (next) => show(next, false),
  });
  const reset = useMutation({
    mutationFn: (kind: Reset) =>
      answer(http.POST("/api/mystery/reset", { body: { kind, sure: kind === "developer" } })),
    onSuccess(next) {
      act.reset();
      show(next, true);
    },
  });
  useEffect(() => open.mutate(), [open.mutate]);

  return {
    ...{ upshot, echoes, wakings, isOtherSeat, open, act, reset },
    isBusy: act.isPending || reset.isPending,
    moment: moments[0],
    goOn: () => setMoments(moments.slice(1)),
    showEnding: () => setMoments([{ kind: "ending", beats: [] }]),
    dropQuestion: () => setUpshot(upshot && { ...upshot, question: null, options: null }),
  };
}
