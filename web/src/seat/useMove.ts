// A move from its first letter to its sending: the draft, the engine's reading of it, and the answer.

import { useState } from "react";
import { api, type Schema } from "../api/client";
import { chosenAmong, type Picked } from "./ActPicker";

type Move = Schema["Move"];

export function useMove(asked: Schema["Turn"] | null, onSent: () => void) {
  const [words, setWords] = useState("");
  const [gesture, setGesture] = useState("");
  const [picking, setPicking] = useState<{ turn?: number; picked: Picked }>({ picked: null });
  const [answered, setAnswered] = useState<number>();
  const read = api.useMutation("post", "/api/seat/read");
  const act = api.useMutation("post", "/api/seat/act");

  // The stream may show a turn for a moment after it has been answered.
  if (answered !== undefined && answered !== asked?.number) setAnswered(undefined);
  const turn = asked?.number === answered ? null : asked;
  const picked = turn && picking.turn === turn.number ? picking.picked : null;
  const chosen = chosenAmong(turn?.choices ?? [], picked);
  const maySpeak = turn?.choices.some(({ verb, speech }) => speech && (!picked || verb === picked.verb)) ?? false;
  const isBusy = read.isPending || act.isPending;
  const isReady = !isBusy && (picked ? chosen !== undefined : maySpeak && words.trim() !== "");
  const move: Move = {
    turn: turn?.number,
    verb: chosen?.verb,
    targets: chosen?.targets,
    words: maySpeak ? words : "",
    gesture: maySpeak ? gesture : "",
  };
  // A reading holds only for the very move that was read.
  const isRead = JSON.stringify(read.variables?.body) === JSON.stringify(move);

  function answer(body: Move) {
    function onSuccess(sitting: Schema["Sitting"]) {
      if (sitting.turn?.number !== body.turn) setAnswered(body.turn ?? undefined);
      if (body.words) setWords("");
      if (body.gesture) setGesture("");
      setPicking({ picked: null });
      read.reset();
      onSent();
    }
    act.mutate({ body }, { onSuccess });
  }

  function submit() {
    if (!isReady) return;
    act.reset();
    read.reset();
    if (!move.words?.trim()) return answer(move);
    read.mutate(
      { body: move },
      { onSuccess: ({ lines }) => lines.length || answer({ ...move, reading: "mere_talk" }) },
    );
  }

  return {
    ...{ turn, words, setWords, gesture, setGesture, picked, chosen, maySpeak, isBusy, isReady, submit },
    pick: (picked: Picked) => setPicking({ turn: turn?.number, picked }),
    reading: isRead && read.data?.lines.length ? read.data : undefined,
    sendAs: (reading: Move["reading"]) => answer({ ...move, reading }),
    takeBack: read.reset,
    refusal: act.error ?? read.error,
  };
}
