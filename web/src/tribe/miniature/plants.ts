// What grows and lies on the land: the look of each region, and the things that foragers try.

import type { Schema } from "../../api/client";
import { darker, lighter, times } from "../../art/paint";
import { around, at, bead, chip, drum, leant, lump, type Model, rod, scaled, spun, tipped } from "./clay";

const BARK = "#74503a";

const pine = (green: string): Model => [
  drum(BARK, 0.045, 0.035, 0.2, 5),
  times(3, (tier) => at([0, 0.14 + tier * 0.19, 0], drum(lighter(green, tier * 0.07), 0.25 - tier * 0.06, 0, 0.34, 6))),
];
const broadleaf = (leaf: string, trunk = BARK): Model => [
  drum(trunk, 0.05, 0.03, 0.36, 5),
  chip(leaf, [0.25, 0.22, 0.25], [0, 0.5, 0]),
  chip(darker(leaf, 0.08), 0.15, [0.17, 0.38, 0.05]),
  chip(lighter(leaf, 0.14), 0.14, [-0.12, 0.6, 0.07]),
];
const palm: Model = [
  rod("#a37b52", [0, 0, 0], [0.04, 0.3, 0], 0.04, 0.032),
  rod("#b58c60", [0.04, 0.29, 0], [0.13, 0.58, 0], 0.034, 0.024),
  at(
    [0.13, 0.6, 0],
    around(6, (index) => tipped(0.35, chip(index % 2 ? "#5aa257" : "#77b65c", [0.065, 0.02, 0.18], [0, 0, 0.15]))),
  ),
];
const rocks = (grey: string): Model => [
  chip(grey, [0.19, 0.17, 0.15], [0, 0.06, 0]),
  chip(lighter(grey, 0.15), [0.1, 0.08, 0.1], [0.17, 0.02, 0.08]),
];
const pebble = (grey: string) => chip(grey, [0.06, 0.04, 0.05], [0, 0.01, 0]);
const tuft = (green: string) => around(3, (index) => tipped(0.35, drum(green, 0.022, 0, 0.11 + index * 0.025, 3)));
const flower = (petal: string): Model => [
  drum("#5d9445", 0.012, 0, 0.11, 3),
  chip(petal, [0.036, 0.022, 0.036], [0, 0.1, 0]),
];
const toadstool: Model = [
  drum("#f1e8d4", 0.016, 0.014, 0.05, 4),
  at([0, 0.05, 0], drum("#d9a05b", 0.05, 0.012, 0.035, 6)),
];

export type Biome = {
  ground: string;
  height: number;
  /** How much the ground rolls. */
  rough: number;
  /** What is added to its height at the edge of the world: a ridge, or else a shore. */
  rim: number;
  /** The share of free spots on which something tall stands. */
  wooded: number;
  tall: [Model, ...Model[]];
  low: [Model, ...Model[]];
};

const BIOMES: [Biome, ...Biome[]] = [
  {
    ground: "#4f8f5c",
    height: 0.6,
    rough: 0.16,
    rim: 0.4,
    wooded: 0.85,
    tall: [pine("#27634b"), pine("#31754f"), scaled([1, 1.25, 1], pine("#235a4c"))],
    low: [tuft("#377549"), tuft("#79b06a"), toadstool],
  },
  {
    ground: "#b09a80",
    height: 0.8,
    rough: 0.22,
    rim: 1.25,
    wooded: 0.4,
    tall: [rocks("#8d8790"), rocks("#a39a98"), broadleaf("#e08a3c", "#e6dcc8"), broadleaf("#cf5f38")],
    low: [pebble("#8d8790"), pebble("#cfc4b4"), tuft("#b9a552")],
  },
  {
    ground: "#e6c786",
    height: 0.17,
    rough: 0.06,
    rim: -0.6,
    wooded: 0.3,
    tall: [palm, palm, rocks("#c98f62")],
    low: [tuft("#a9ab58"), pebble("#f4e6c4"), pebble("#c98f62")],
  },
  {
    ground: "#97c05e",
    height: 0.28,
    rough: 0.09,
    rim: 0,
    wooded: 0.36,
    tall: [broadleaf("#69a94e"), broadleaf("#8cbd52"), broadleaf("#f2b3c0")],
    low: [flower("#fff6e0"), flower("#f6cf4d"), flower("#f29db4"), tuft("#6fa548")],
  },
];

/** By the region's place in the land's list, because an author may call it anything. */
export function biomeOf(index: number): Biome {
  const biome = BIOMES[index % BIOMES.length] ?? BIOMES[0];
  return { ...biome, ground: darker(biome.ground, (0.2 * Math.floor(index / BIOMES.length)) % 0.7) };
}

const shard = (colour: string, radius: number, height: number): Model => [
  drum(colour, radius * 0.75, radius, height, 5),
  at([0, height, 0], drum(lighter(colour, 0.45), radius, 0, radius * 1.6, 5)),
];
const twigs = around(5, (index) => [
  rod(BARK, [0, 0, 0], [0.13, 0.2 + (index % 2) * 0.06, 0], 0.018, 0.007),
  chip("#7d9552", [0.035, 0.018, 0.03], [0.13, 0.21 + (index % 2) * 0.06, 0]),
]);
const socket = chip("#6c6880", [0.22, 0.07, 0.2], [0, 0.02, 0]);
const boulder = lump("#77747c", [0.25, 0.12, 0.22], [0, 0.02, 0]);

export const THINGS: Record<Schema["Resource"]["shape"], { full: Model; bare: Model }> = {
  berries: {
    full: [
      lump("#2f7540", [0.2, 0.17, 0.2], [0, 0.15, 0]),
      around(3, () => chip("#3f8a47", 0.11, [0.15, 0.08, 0])),
      at(
        [0, 0.15, 0],
        around(10, (index) => leant([0.2, 0.75, 0.35, 1.15][index % 4] ?? 0, chip("#e8354d", 0.048, [0.19, 0, 0]))),
      ),
    ],
    bare: twigs,
  },
  crystal: {
    full: [
      socket,
      shard("#a98cf5", 0.075, 0.33),
      around(4, (index) =>
        at([0.07, 0, 0], leant(-0.5, shard(index % 2 ? "#8fd6fa" : "#c3a6ff", 0.05, 0.15 + index * 0.025))),
      ),
    ],
    bare: [socket, around(3, () => at([0.08, 0.05, 0], leant(-0.4, drum("#9b93b8", 0.035, 0.035, 0.045, 5))))],
  },
  moss: {
    full: [
      boulder,
      lump("#35c9a0", [0.17, 0.09, 0.16], [0, 0.11, 0]),
      around(5, (index) => [
        bead(index % 2 ? "#5fe0b0" : "#27b394", [0.085, 0.06, 0.085], [0.16, 0.08, 0]),
        spun(0.6, rod("#b9f5c8", [0.07, 0.15, 0], [0.1, 0.27, 0], 0.006), chip("#f0ffc4", 0.022, [0.1, 0.28, 0])),
      ]),
    ],
    bare: [boulder, around(3, () => chip("#5f8578", [0.05, 0.02, 0.04], [0.12, 0.115, 0]))],
  },
};
