// What a set is made of. Pieces are painted in order, and stand at the back unless given a y.

import type { Placed } from "./kit";
import type { FLOORS, WALLS } from "./shell";

export type Floor = [pattern: keyof typeof FLOORS, colour: string];
type Wall = [pattern: keyof typeof WALLS, colour: string, ...others: string[]];
export type Interior = { wall: Wall; floor: Floor; pieces: Placed[] };

export type Exterior = { floor: Floor; coastal?: boolean; pieces: Placed[] };

export const PAPERED: Wall = ["damask", "#4f7470", "#82525a", "#566488", "#94784e", "#6c5a7c", "#667850"];
export const STRIPED: Wall = ["stripes", "#587088", "#8c6058", "#60806c", "#9a8058", "#786484"];
export const MASONRY: Wall = ["stone", "#6a6876"];
export const LIMED: Wall = ["plaster", "#bca47e", "#b09a84"];
export const TIMBER: Wall = ["planks", "#76583f"];
export const BOARDS: Floor = ["boards", "#8a6344"];
export const FLAGS: Floor = ["flags", "#74707a"];
export const CHECKS: Floor = ["checks", "#a89c8c"];
