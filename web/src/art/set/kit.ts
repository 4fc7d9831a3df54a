// What every piece of a set is given, and the materials that they share.

import { pick } from "../luck";
import { type Art, at, bright, disc, flat, moving, wash } from "../paint";
import css from "./motion.module.css";

export type Setting = {
  /** Differs from piece to piece and from place to place. */
  seed: string;
  daylight: number;
  wet: boolean;
  stormy: boolean;
  overcast: boolean;
  power: boolean;
  /** The colour of this place's curtains, rugs and covers. */
  cloth: string;
  /** Gradients, as paints. */
  sky: string;
  glow: string;
};

/** Drawn with the middle of its foot at the origin. */
export type Piece = (setting: Setting) => Art;
export type Placed = [piece: Piece, x: number, y?: number, scale?: number];

/** One of several pieces, so that places of one kind differ. */
export const oneOf =
  (...pieces: [Piece, ...Piece[]]): Piece =>
  (setting) =>
    pick(pieces, setting.seed, "piece")(setting);

export const HORIZON = 350;
export const WOOD = "#7d5238";
export const DARK_WOOD = "#52352b";
export const PALE_WOOD = "#b58a5a";
export const IRON = "#3a3946";
export const BRASS = "#d9ac54";
export const PAPER = "#f0e6cf";
export const STONE = "#8e8c94";
export const LEAF = "#4f8a58";
export const DYES = ["#9c4240", "#3f7a74", "#c59a48", "#4c6498", "#7a5684", "#6c8450", "#b8683e"] as const;

export const footing = (width: number) => wash("#120c1c", 0.26, disc(0, 0, width, 9));
export const halo = ({ glow }: Setting, x: number, y: number, radius: number) => bright(flat(glow, disc(x, y, radius)));

export const flame = (setting: Setting, x: number, y: number, size = 1): Art =>
  at(
    x,
    y,
    moving(
      x % 2 ? css.flicker : css.gutter,
      halo(setting, 0, -8 * size, 46 * Math.sqrt(size)),
      bright({
        transform: `scale(${size})`,
        art: [flat("#ffab40", "M0-19C9-6 6 0 0 0S-9-6 0-19Z"), flat("#fff4c4", "M0-10C4-3 3 0 0 0S-4-3 0-10Z")],
      }),
    ),
  );
