// A tree for the map, in the map's night colours.

import { memo } from "react";
import { mix, picture, shifted } from "./paint";
import { tree } from "./set/nature";

type Props = { x: number; y: number; size: number; windy?: boolean };

const INK = { edge: "#0d0f15", width: 8, light: (colour: string) => mix(colour, "#16203a", 0.42) };

/** Stands with its foot at (x, y), and is `size` tall. */
export const Tree = memo(function Tree({ x, y, size, windy = false }: Props) {
  return picture(shifted(`translate(${x} ${y}) scale(${size / 260})`, tree({ seed: `${x}/${y}`, stormy: windy })), INK);
});
