// The land in watercolour where somebody has been, and in pencil where nobody has.

import { memo } from "react";
import type { Schema } from "../../api/client";
import { between, luck } from "../../art/luck";
import { type Art, at, darker, line, picture, row, shifted, wash } from "../../art/paint";
import { countryOf, PEN, SEPIA, THINGS } from "./sketches";

type Square = Schema["Square"];

export const SIDE = 80;
export const middleOf = ({ x, y }: Square) => ({ x: (x + 0.5) * SIDE, y: (y + 0.5) * SIDE });
export const extentOf = ({ squares }: Schema["Land"]) => ({
  across: Math.max(...squares.map(({ x }) => x)) + 1,
  down: Math.max(...squares.map(({ y }) => y)) + 1,
});

/** A brush's worth of paint over one square, which strays a little over its edges. */
function blot(square: Square, coat: number, reach: number) {
  const { x, y } = middleOf(square);
  const stray = (name: string) => reach + between(-4, 4, square.id, coat, name);
  const [top, right, foot, left] = [y - stray("n"), x + stray("e"), y + stray("s"), x - stray("w")];
  const sag = between(-6, 6, square.id, coat);
  return (
    `M${left + 12} ${top}Q${x} ${top + sag} ${right - 12} ${top}q12 0 12 12Q${right - sag} ${y} ${right} ${foot - 12}` +
    `q0 12-12 12Q${x} ${foot + sag} ${left + 12} ${foot}q-12 0-12-12Q${left - sag} ${y} ${left} ${top + 12}q0-12 12-12Z`
  );
}

function pencil(across: number, down: number): Art {
  const off = (...names: (string | number)[]) => between(-2, 2, ...names);
  const [width, height] = [across * SIDE, down * SIDE];
  const rules =
    row(
      across + 1,
      (i) => `M${i * SIDE + off(i, "a")} -5Q${i * SIDE + 2 * off(i, "b")} ${height / 2} ${i * SIDE} ${height + 5}`,
    ) +
    row(
      down + 1,
      (i) => `M-5 ${i * SIDE + off(i, "c")}Q${width / 2} ${i * SIDE + 2 * off(i, "d")} ${width + 5} ${i * SIDE}`,
    );
  return { d: rules, colour: SEPIA, width: 1, opacity: 0.22 };
}

function unknown(square: Square): Art {
  const { x, y } = middleOf(square);
  const doubt = luck(square.id, "doubt") < 0.3;
  const d = doubt ? "M-6-7Q-5-14 1-14T7-7Q6-3 2-1T0 5M0 11v1" : "M-12 3l9-9M-7 7L6-6M2 7l9-9";
  return at(x + between(-9, 9, square.id), y, line("#cbbd9f", doubt ? 2 : 1.3, d));
}

const AROUND_A_THING = [
  [-27, -12],
  [28, 32],
] as const;
const SCATTERED = [
  [-17, -6],
  [19, 8],
  [-8, 30],
] as const;

/** `seen` and `bare` are ids joined by newlines, so that a day which changes neither draws nothing anew. */
export const Ground = memo(function Ground({ land, seen, bare }: { land: Schema["Land"]; seen: string; bare: string }) {
  const { across, down } = extentOf(land);
  const [known, picked] = [new Set([land.camp, ...seen.split("\n")]), new Set(bare.split("\n"))];

  const washes = land.regions.map(({ id }) => {
    const squares = land.squares.filter((square) => square.region === id && known.has(square.id));
    const { colour } = countryOf(land, id);
    const dappled = squares.filter((square) => luck(square.id, "dapple") < 0.4);
    return [
      wash(colour, 0.3, ...squares.map((square) => blot(square, 1, 45))),
      wash(colour, 0.36, ...squares.map((square) => blot(square, 2, 41))),
      wash(darker(colour, 0.1), 0.16, ...dappled.map((square) => blot(square, 3, 31))),
    ];
  });

  const drawings = land.squares.map((square): Art => {
    if (!known.has(square.id)) return unknown(square);
    const { x, y } = middleOf(square);
    if (square.id === land.camp) return wash("#f6e6bd", 0.85, blot(square, 4, 37));
    const { marks } = countryOf(land, square.region);
    const shape = land.things.find(({ id }) => id === square.thing)?.shape;
    const scenery = (shape ? AROUND_A_THING : SCATTERED).map(([east, south], index) => {
      const place = `${east * (luck(square.id) < 0.5 ? 1 : -1) + between(-5, 5, square.id, index)} ${south}`;
      const mark = marks[between(0, marks.length - 1, square.id, index, "mark")];
      return shifted(`translate(${place}) scale(${shape ? 0.7 : 0.95})`, mark);
    });
    return at(
      x,
      y,
      scenery,
      shape && shifted("translate(0 18) scale(1.1)", THINGS[shape][picked.has(square.id) ? "bare" : "whole"]),
    );
  });

  return picture([washes, pencil(across, down), drawings], { ...PEN, width: 2.2 });
});
