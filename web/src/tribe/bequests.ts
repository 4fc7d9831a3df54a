// What one forager taught that outlasts it.

import type { Schema } from "../api/client";

export type Bequest = { claim: string; text: string; holders: string[]; isCommon: boolean };
type Tribe = {
  foragers: {
    id: string;
    present: boolean;
    beliefs: Pick<Schema["Held"], "claim" | "text" | "teacher" | "standing">[];
  }[];
  lore: Pick<Schema["Lore"], "claim" | "text" | "author" | "status">[];
};

/** Common knowledge that it put forward comes first. */
export function legacyOf(who: string, { foragers, lore }: Tribe): Bequest[] {
  const left = new Map<string, Bequest>();
  for (const { claim, text, author, status } of lore) {
    if (author === who && status === "adopted") left.set(claim, { claim, text, holders: [], isCommon: true });
  }
  for (const { id, beliefs } of foragers.filter(({ id, present }) => present && id !== who)) {
    for (const { claim, text, teacher, standing } of beliefs) {
      if (teacher !== who || standing === "rejected") continue;
      const bequest = left.get(claim) ?? { claim, text, holders: [], isCommon: false };
      left.set(claim, { ...bequest, holders: [...bequest.holders, id] });
    }
  }
  return [...left.values()];
}
