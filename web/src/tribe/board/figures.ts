// The arithmetic of the board: in what order claims come, and for how long the tribe was cut off.

import type { Schema } from "../../api/client";

export const KINDS = ["effect", "returns", "where"] as const;

/** Every claim that anyone holds, once, with what things do first. */
export function claimsOf(foragers: Pick<Schema["Forager"], "beliefs">[]) {
  const held = new Map(foragers.flatMap(({ beliefs }) => beliefs).map((belief) => [belief.claim, belief]));
  return [...held.values()].sort(
    (one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) || one.claim.localeCompare(other.claim),
  );
}

/** The spans of turns without communication. One that has not ended runs to `now`. */
export function silences(postcards: Pick<Schema["Postcard"], "kind" | "turn">[], now: number) {
  const spans: { from: number; to: number }[] = [];
  for (const { kind, turn } of postcards) {
    const last = spans.at(-1);
    if (kind === "cut") spans.push({ from: turn, to: now });
    if (kind === "joined" && last) last.to = turn;
  }
  return spans;
}
