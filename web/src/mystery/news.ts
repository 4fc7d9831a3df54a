// Reads the server's answers: which beats closed a loop, and how to sort and name what is on offer.

import type { Schema } from "../api/client";
import { SECOND } from "../clock";

type Beat = Schema["Beat"];
type Suggestion = Schema["Suggestion"];

/** The news up to a loop's end and what that taught, or nothing if no loop ended. The next begins as the clock falls back. */
export function lastMoments(news: Beat[]): Beat[] {
  const end = news.find(({ kind }) => kind === "loop_end");
  if (!end) return [];
  const waking = news.findIndex((beat, index) => index > news.indexOf(end) && beat.clock < end.clock);
  return waking < 0 ? news : news.slice(0, waking);
}

/** What the game took an act for, and how many of the loop's beats came before it. */
export type Echo = { at: number; text: string };
export type Told = Omit<Beat, "kind"> & { kind: Beat["kind"] | "echo" };

export function withEchoes(beats: Beat[], echoes: Echo[]): Told[] {
  const before = (index: number) =>
    echoes.filter(({ at }) => at === index).map(({ text }): Told => ({ clock: 0, kind: "echo", who: null, text }));
  return [...beats.flatMap((beat, index) => [...before(index), beat]), ...before(beats.length)];
}

export const actOf = ({ verb, targets }: Suggestion) => [verb, ...targets].join(" ");

/** A name as a label has it: with a capital, and without an article. */
export const bare = (name: string) => name.replace(/^the /i, "").replace(/^./, (first) => first.toUpperCase());

/** Small talk, a glance and letting time pass are never what is left to try. */
export const isIdle = ({ verb }: Suggestion) => ["chat", "glance", "wait", "sit_it_out"].includes(verb);

const promise = (suggestion: Suggestion) => (isIdle(suggestion) ? 0 : suggestion.is_new ? 2 : 1);

export const untriedFirst = (suggestions: Suggestion[]) =>
  suggestions.toSorted((one, other) => promise(other) - promise(one) || other.costs - one.costs);

export function countdown(left: number) {
  const seconds = Math.max(0, Math.ceil(left / SECOND));
  return [Math.floor(seconds / 60), seconds % 60].map((part) => String(part).padStart(2, "0")).join(":");
}
