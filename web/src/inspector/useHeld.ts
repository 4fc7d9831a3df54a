// Keeps the place of someone who is reading down a newest-first list.

import { useCallback, useLayoutEffect, useRef, useState } from "react";
import { useWatching } from "../run/context";

/** The moment stops advancing while `top` is out of sight, or unseen rows would push those being read off the page. */
export function useHeld() {
  const { at } = useWatching();
  const [held, setHeld] = useState(Infinity);
  const latest = useRef(at);
  latest.current = at;
  const top = useCallback((element: HTMLDivElement) => {
    const watch = new IntersectionObserver((seen) => setHeld(seen.at(-1)?.isIntersecting ? Infinity : latest.current));
    watch.observe(element);
    return () => watch.disconnect();
  }, []);
  return { top, at: Math.min(at, held) };
}

/** Turning to a row's time drops every row above it, which would carry it out of sight. */
export function useSoughtRowInSight(newest = 0) {
  const before = useRef(newest);
  useLayoutEffect(() => {
    const sought = document.activeElement;
    if (newest < before.current && sought?.matches("li button")) sought.scrollIntoView({ block: "nearest" });
    before.current = newest;
  }, [newest]);
}
