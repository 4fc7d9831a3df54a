// Reads the little markup that role-players use: *actions*, **bold**, `code` and [1]. All else is plain text.

export type Run = { kind: "text" | "code" | "block" | "citation"; text: string; isAction: boolean; isBold: boolean };

const MARKS = /(```[\s\S]*?```|`[^`\n]+`|\*{1,3}|\[\d{1,3}\]|\n[ \t]*\n)/;
const STYLES = [
  { style: "isBold", stars: 2 },
  { style: "isAction", stars: 1 },
] as const;

/** A star with no partner in its paragraph stays a star. While a reply `isArriving`, its partner may yet come. */
export function parse(text: string, isArriving = false): Run[] {
  const pieces = text.split(MARKS);
  const runs = pieces.map((piece, place) => (place % 2 ? marked(piece) : plain(piece)));
  for (const { style, stars } of STYLES) {
    const enclose = (from: number, to: number) => {
      for (const run of runs.slice(from, to)) run[style] = true;
      for (const end of [runs[from], runs[to]]) if (end) end.text = end.text.slice(stars);
    };
    let opened: number | undefined;
    for (let place = 1; place < pieces.length; place += 2) {
      const mark = pieces[place] ?? "";
      if (mark.startsWith("\n")) opened = undefined;
      else if (!mark.startsWith("*") || !(mark.length === stars || mark.length === 3)) continue;
      else if (opened !== undefined) {
        enclose(opened, place);
        opened = undefined;
      } else if (canOpen(pieces[place - 1], pieces[place + 1])) opened = place;
    }
    if (isArriving && opened !== undefined) enclose(opened, runs.length);
  }
  return runs.filter((run) => run.text);
}

/** Not in a sum, nor as a bullet. */
const canOpen = (before = "", after = "") => !/\w/.test(before.slice(-1)) && !/^\s/.test(after);

const plain = (text: string): Run => ({ kind: "text", text, isAction: false, isBold: false });

function marked(mark: string): Run {
  if (mark.startsWith("```")) return { ...plain(mark.slice(3, -3).replace(/^[\w+#-]*\n|\n$/g, "")), kind: "block" };
  if (mark.startsWith("`")) return { ...plain(mark.slice(1, -1)), kind: "code" };
  return mark.startsWith("[") ? { ...plain(mark), kind: "citation" } : plain(mark);
}

/** The words alone, for a voice or a glimpse. */
export const spoken = (text: string, isCut = false) =>
  parse(text, isCut)
    .filter(({ kind }) => kind === "text" || kind === "code")
    .map((run) => run.text)
    .join("");
