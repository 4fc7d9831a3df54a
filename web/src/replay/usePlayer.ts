// The moment of a recording that is on screen, and the controls that move it.

import { useEffect, useMemo, useState } from "react";
import { placeOf, playOn, rateAt } from "./playback";
import { countWhile, frameOf, type Instant, type Recording, type Track } from "./recording";

const BEAT = 100;
const LONGEST_BEAT = 500;
const USUAL_SPEED = 60;

export function usePlayer({ instants, tracks: [truth] }: Recording, track: Track) {
  const [first, last] = [instants[0] as Instant, instants.at(-1) as Instant];
  const [time, setTime] = useState(first.time);
  // A frame holds several events. The slider stays on the one chosen, or it could not be moved by one.
  const [sought, setSought] = useState<number | null>(1);
  const [wantsToPlay, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(USUAL_SPEED);
  const reel = useMemo(
    () => ({ instants, figuresAt: (frame: number) => frameOf(track, instants, frame)?.scene.figures ?? [] }),
    [instants, track],
  );
  const { frame, now, clock, until } = placeOf(instants, time);
  const isOver = now === last;
  const isPlaying = wantsToPlay && !isOver;

  useEffect(() => {
    if (!isPlaying) return;
    let before = performance.now();
    const beating = setInterval(() => {
      const elapsed = performance.now() - before;
      before += elapsed;
      setTime((reached) => playOn(reel, reached, Math.min(elapsed, LONGEST_BEAT), speed));
      setSought(null);
    }, BEAT);
    return () => clearInterval(beating);
  }, [isPlaying, reel, speed]);

  const shown = useMemo(
    () => frameOf(track, instants, frame) ?? frameOf(truth, instants, frame),
    [track, truth, instants, frame],
  ) as NonNullable<ReturnType<typeof frameOf>>;
  const rate = isPlaying ? rateAt(reel, time, speed) : 0;

  return {
    ...shown,
    time: useMemo(() => ({ clock, rate, until }), [clock, rate, until]),
    seq: sought ?? now.seq,
    reached: now,
    last: last.seq,
    isOver,
    isPlaying,
    speed,
    setSpeed,
    toggle() {
      if (isOver) setTime(first.time);
      setPlaying(!isPlaying);
    },
    seek(seq: number) {
      setPlaying(false);
      setSought(Math.min(Math.max(1, seq), last.seq));
      setTime((instants[countWhile(instants, (instant) => instant.seq < seq)] ?? last).time);
    },
  };
}
