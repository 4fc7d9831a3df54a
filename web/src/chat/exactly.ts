// Lays out a tool's arguments so that nothing in them can hide from whoever approves them.

const UNSEEN = /((?![ \n])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800\u{1D159}])/u;

export type Piece = { text: string; isUnseen: boolean };

/** A character that draws nothing, or turns the text around, is replaced by its code. */
export const revealed = (text: string): Piece[] =>
  text
    .split(UNSEEN)
    .map((piece, place) => ({ text: place % 2 ? codeOf(piece) : piece, isUnseen: place % 2 === 1 }))
    .filter((piece) => piece.text);

const codeOf = (character: string) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;

/** By name if all are text. Otherwise none: parsing could round a number, so the JSON is to be shown as it came. */
export function textsIn(json: string): [string, string][] | undefined {
  try {
    const named = Object.entries<unknown>(JSON.parse(json));
    return named.every((pair): pair is [string, string] => typeof pair[1] === "string") ? named : undefined;
  } catch {
    return undefined;
  }
}
