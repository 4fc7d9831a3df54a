// Turns a believer's mistakes into what is drawn: marks on their subjects, and ghosts where people really are.

import type { Schema } from "../api/client";

export type Mark = "dead" | "living" | "untrue";
export type Ghost = { id: string; place: string; alive: boolean };
export type Errors = { marks: Map<string, Mark>; ghosts: Ghost[] };

const MOST_GHOSTS = 24;

/** The mistakes come gravest first, and a subject bears the mark of its gravest. */
export function errorsOf(mistakes: Schema["Mistake"][], figures: Schema["Figure"][]): Errors {
  const believed = new Map(mistakes.length ? figures.map((figure) => [figure.id, figure]) : []);
  const marks = new Map<string, Mark>();
  const ghosts = new Map<string, Ghost>();
  for (const { kind, subject, place } of mistakes) {
    const figure = believed.get(subject);
    if (kind !== "place" && !marks.has(subject)) {
      marks.set(subject, kind !== "alive" ? "untrue" : figure?.alive ? "dead" : "living");
    }
    if (figure && place && place !== figure.place && (kind === "place" || kind === "alive") && !ghosts.has(subject)) {
      ghosts.set(subject, { id: subject, place, alive: figure.alive !== (kind === "alive") });
    }
  }
  return { marks, ghosts: [...ghosts.values()].slice(0, MOST_GHOSTS) };
}
