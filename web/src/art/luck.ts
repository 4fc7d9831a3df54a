// Choices that look random, and are the same every time for the same name.

/** From 0 up to 1. */
export function luck(...names: (string | number)[]): number {
  let hash = 2166136261;
  for (const letter of names.join("/")) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16777619);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

export const between = (low: number, high: number, ...names: (string | number)[]) =>
  Math.round(low + (high - low) * luck(...names));

export const pick = <const T>(choices: readonly [T, ...T[]], ...names: (string | number)[]): T =>
  choices[Math.floor(luck(...names) * choices.length)] as T;
