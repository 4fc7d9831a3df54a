// What stands where in each kind of open place.

import * as built from "./buildings";
import type { Placed } from "./kit";
import * as wild from "./nature";
import type { Exterior, Floor } from "./plan";
import * as work from "./trades";

const GRASS: Floor = ["grass", "#7ca060"];
const PAVING: Floor = ["flags", "#a49c94"];
const DIRT: Floor = ["earth", "#ac9068"];

export const PLAIN_GROUND: Exterior = {
  floor: GRASS,
  pieces: [
    [wild.tree, 350, 354, 0.5],
    [wild.pine, 700, 354, 0.5],
    [built.fence, 500, 362],
    [wild.tree, 150, 384, 1.2],
    [wild.bush, 290],
    [built.signpost, 690, 380],
    [wild.tree, 880, 380],
    [wild.rock, 960, 470, 0.8],
  ],
};

export const EXTERIORS = {
  square: {
    floor: PAVING,
    pieces: [
      [wild.tree, 370, 352, 0.6],
      [wild.tree, 640, 352, 0.55],
      [built.house, 40, 356],
      [built.house, 220, 356],
      [built.house, 780, 356],
      [built.house, 960, 356],
      [built.fountain, 500, 384],
      [built.streetLamp, 330, 380],
      [built.streetLamp, 670, 380],
      [built.bench, 850, 400],
      [wild.bush, 60, 420],
    ],
  },
  street: {
    floor: PAVING,
    pieces: [
      ...[-40, 140, 320, 680, 860, 1040].map((x): Placed => [built.house, x, 356]),
      [wild.tree, 500, 356, 0.8],
      [built.bench, 500, 376],
      [built.streetLamp, 230, 384],
      [built.streetLamp, 770, 384],
      [work.barrel, 60, 400, 0.8],
    ],
  },
  market: {
    floor: PAVING,
    pieces: [
      ...[90, 370, 640, 920].map((x): Placed => [built.house, x, 352, 0.75]),
      [built.bunting, 500, 110],
      [built.stall, 240, 384],
      [built.stall, 500, 378],
      [built.stall, 760, 384],
      [built.streetLamp, 630],
      [work.crates, 60, 420],
      [work.sacks, 930, 420],
    ],
  },
  garden: {
    floor: GRASS,
    pieces: [
      [built.fence, 240, 358],
      [built.fence, 500, 358],
      [built.fence, 760, 358],
      [wild.tree, 110, 378, 1.15],
      [wild.blossom, 810, 376, 1.15],
      [built.bench, 500, 378],
      [built.streetLamp, 400, 374, 0.85],
      [wild.flowerBed, 260, 392],
      [wild.flowerBed, 700, 396, 0.9],
      [wild.bush, 960, 440, 1.2],
      [wild.bush, 30, 480, 1.2],
    ],
  },
  forest: {
    floor: ["grass", "#5c8450"],
    pieces: [
      ...[60, 200, 340, 450, 580, 700, 840, 960].map((x, i): Placed => [wild.pine, x, 354, 0.6 + (i % 3) * 0.1]),
      [wild.tree, 270, 376, 1.15],
      [wild.pine, 750, 380, 1.15],
      [wild.log, 520, 384],
      [wild.bush, 390, 378],
      [wild.toadstools, 640, 394],
      [wild.tree, 40, 430, 1.6],
      [wild.tree, 970, 440, 1.7],
    ],
  },
  field: {
    floor: ["grass", "#98a460"],
    pieces: [
      [built.house, 700, 316, 0.4],
      [wild.tree, 630, 318, 0.35],
      [wild.crops, 500, 354],
      [wild.haystack, 290, 378],
      [wild.haystack, 400, 370, 0.6],
      [built.fence, 740, 376],
      [wild.tree, 930, 400, 1.2],
      [work.sacks, 130, 400],
    ],
  },
  camp: {
    floor: DIRT,
    pieces: [
      [wild.pine, 90, 356, 0.9],
      [wild.pine, 410, 352, 0.55],
      [wild.pine, 590, 352, 0.65],
      [wild.pine, 920, 356],
      [built.tent, 250],
      [built.tent, 760],
      [built.banner, 620],
      [built.campfire, 500, 384],
      [wild.log, 90, 440],
      [work.crates, 940, 430],
    ],
  },
  river: {
    floor: GRASS,
    pieces: [
      [wild.tree, 150, 296, 0.6],
      [wild.tree, 840, 296, 0.55],
      [built.house, 680, 294, 0.8],
      [wild.stream, 500, 354],
      [built.millWheel, 590, 262, 0.9],
      [work.boat, 360, 340, 0.6],
      [wild.reeds, 220],
      [wild.reeds, 780],
      [wild.tree, 60, 410, 1.3],
      [built.bench, 900, 410],
    ],
  },
  shore: {
    floor: ["earth", "#dcc494"],
    coastal: true,
    pieces: [
      [wild.sea, 500, 352],
      [built.sailboat, 400, 272, 0.45],
      [wild.surf, 500, 358],
      [wild.rock, 170, 376, 1.5],
      [wild.rock, 280, 384, 0.6],
      [work.boat, 790, 400],
      [wild.reeds, 50, 470],
      [wild.log, 950, 500],
    ],
  },
  dock: {
    floor: ["boards", "#94785a"],
    coastal: true,
    pieces: [
      [wild.sea, 500, 352],
      [built.lighthouse, 840, 250, 0.45],
      [built.sailboat, 470, 334, 1.15],
      ...[40, 330, 670, 960].map((x): Placed => [built.bollard, x, 366]),
      [built.streetLamp, 250, 378],
      [work.crates, 140, 392],
      [work.barrel, 770, 384],
      [work.coil, 860, 400],
    ],
  },
  cliff: {
    floor: ["grass", "#849468"],
    coastal: true,
    pieces: [
      [wild.sea, 500, 352],
      [built.lighthouse, 700, 262, 0.6],
      [wild.brink, 500, 352],
      [built.handrail, 470, 368],
      [wild.bareTree, 240, 380],
      [wild.rock, 860, 376, 1.1],
      [wild.reeds, 770, 380, 0.6],
      [wild.rock, 980, 450, 1.4],
    ],
  },
  graveyard: {
    floor: ["grass", "#6c8464"],
    pieces: [
      [built.railings, 500, 354],
      [wild.bareTree, 200, 370, 1.15],
      [wild.pine, 880, 366],
      ...[330, 450, 570, 700].map((x, i): Placed => [built.headstone, x, 372 + (i % 2) * 12]),
      [built.streetLamp, 790, 378, 0.9],
      [built.headstone, 70, 440, 1.2],
      [built.headstone, 940, 460, 1.2],
    ],
  },
  ruins: {
    floor: GRASS,
    pieces: [
      [wild.tree, 860, 356, 0.9],
      [built.brokenArch, 500, 366],
      [built.column, 130],
      [built.column, 260, 378],
      [built.column, 740, 378],
      [wild.bush, 340, 380, 0.8],
      [wild.rock, 660, 388, 0.6],
      [built.column, 960, 450, 1.2],
      [wild.rock, 40, 470],
    ],
  },
} satisfies Record<string, Exterior>;
