// A recorded run, and any moment of it. The server's runtime/recording.py writes it.

import type { Schema } from "../api/client";

/** By field: each frame at which it changed, and its value from then on. */
type Changes = Record<string, [frame: number, value: unknown][]>;

export type Track = {
  eyes: string | null;
  scene: Changes;
  figures: Record<string, Changes>;
  entries: Pick<Schema["Entry"], "seq" | "time" | "clock" | "type" | "lines">[];
  passages: Schema["Passage"][];
};

export type Instant = { seq: number; time: number; clock: number };

export type Recording = {
  setting: Schema["Setting"];
  instants: Instant[];
  /** The first is the truth. */
  tracks: [Track, ...Track[]];
  marks: Schema["Mark"][];
  checkpoints: Schema["Checkpoint"][];
  dossier: Schema["Dossier"];
  models: string[];
  built_in: boolean;
  people: boolean;
};

export async function unpack(packed: string): Promise<Recording> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** How many of the first items pass a test that, once failed, stays failed. */
export function countWhile<Item>(items: Item[], passes: (item: Item) => boolean) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function valuesAt(changes: Changes, frame: number) {
  return Object.fromEntries(
    Object.entries(changes).map(([field, all]) => [field, all[countWhile(all, ([from]) => from <= frame) - 1]?.[1]]),
  );
}

/** Null before the character whose track it is had come into the story. */
export function frameOf(track: Track, instants: Instant[], frame: number) {
  const { figures, mistakes = [], ...rest } = valuesAt(track.scene, frame);
  if (!figures) return null;
  const drawn = (figures as string[]).map((id) => valuesAt(track.figures[id] ?? {}, frame));
  return {
    scene: { ...rest, clock: instants[frame]?.clock, figures: drawn } as Schema["Scene"],
    mistakes: mistakes as Schema["Mistake"][],
  };
}
