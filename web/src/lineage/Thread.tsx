// One line of the graph. Its kind shows in its stroke, and whether it is for or against in its head.

import css from "./Graph.module.css";
import { type Course, lengthOf } from "./layout";

export type Look = {
  kind: "told" | "cited" | "witnessed" | "given" | "inferred";
  against?: boolean;
  overheard?: boolean;
  /** A lie, or a source wrongly named. */
  false?: boolean;
  withdrawn?: boolean;
  note?: string;
};

export function Thread({ course, look, weight }: { course: Course; look: Look; weight?: "faint" | "dim" }) {
  const { path, end, heading, note } = course;
  const head = look.against ? "M0 0H5M5 -6V6" : look.kind === "cited" ? "M1 -4L7 0L1 4" : "M0 -4L8 0L0 4Z";
  const width = 8 + 11 * lengthOf(look.note ?? "");
  return (
    <g
      className={css.thread}
      data-kind={look.kind}
      data-false={look.false}
      data-withdrawn={look.withdrawn}
      data-weight={weight}
    >
      <path d={path} data-part="stroke" />
      {look.kind === "witnessed" && <path d={path} data-part="hollow" />}
      <path
        d={head}
        data-part="head"
        data-open={look.overheard || look.against || look.kind === "cited"}
        transform={`translate(${end.x} ${end.y}) scale(${heading} 1)`}
      />
      {look.note && (
        <g transform={`translate(${note.x} ${note.y})`}>
          <rect x={-width / 2} y={-8} width={width} height={16} rx={3} />
          <text>{look.note}</text>
        </g>
      )}
      {look.withdrawn && <path d={`M${note.x - 7} ${note.y + 8}l8 -16m-2 16l8 -16`} data-part="strike" />}
    </g>
  );
}
