// The sentence that a story ended with.

import type { Schema } from "../api/client";

export const lastWordsIn = (entries: Schema["Entry"][]) =>
  entries.findLast(({ type }) => type === "ended")?.lines[0]?.text;
