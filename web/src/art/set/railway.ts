// The cars of a train, and the pieces that only they have.

import { at, box, bright, cut, darker, disc, flat, line, paired, rod, row, seam, times, wash } from "../paint";
import * as fit from "./fittings";
import * as home from "./furniture";
import { BRASS, DARK_WOOD, halo, IRON, PAPER, type Piece, type Placed, WOOD } from "./kit";
import * as light from "./lights";
import type { Exterior, Interior } from "./plan";
import * as work from "./trades";

const carWindow: Piece = ({ sky, cloth }) => [
  cut(BRASS, box(-88, -126, 176, 126, 16)),
  flat(sky, box(-81, -119, 162, 112, 12)),
  wash("#0c1020", 0.55, "M-81-36Q-40-62 0-42T81-48V-19q0 12-12 12H-69q-12 0-12-12Z"),
  wash("#dfe8ff", 0.3, box(-62, -80, 54, 2), box(4, -66, 62, 2), box(-34, -28, 70, 2)),
  cut(cloth, box(-84, -126, 168, 26, 4)),
  line(BRASS, 3, "M-82-100H82M0-100v12"),
];

const dinerTable: Piece = (setting) => [
  paired(cut(setting.cloth, box(92, -112, 26, 104, 9), box(62, -50, 50, 42, 7))),
  cut(DARK_WOOD, box(-7, -40, 14, 40)),
  cut(PAPER, "M-62-82H62L68-34H-68Z"),
  seam(2, "M-62-72H62M-36-70l-3 34M36-70l3 34"),
  paired(cut(PAPER, box(30, -94, 16, 12, 4))),
  halo(setting, 0, -116, 100),
  rod(BRASS, 4, "M0-84V-112M-10-84H10"),
  bright(cut("#5aa874", "M-24-110L-13-136H13L24-110Z")),
];

const berths: Piece = ({ cloth }) => [
  cut(DARK_WOOD, box(-135, -290, 270, 290, 4)),
  [-276, -138].map((y) =>
    at(
      0,
      y,
      flat("#2a1c22", box(-123, 0, 246, 122)),
      cut(PAPER, box(-121, 96, 242, 24, 6), box(-84, 76, 58, 22, 10)),
      cut("#7c8894", box(-20, 86, 141, 34, 8)),
      paired(cut(cloth, "M58 0H123V122H98Q96 60 58 0Z"), seam(2, "M84 6Q106 60 108 118M106 6Q116 60 116 118")),
      rod(BRASS, 4, "M-125 0H125"),
    ),
  ),
];

const slidingDoor: Piece = () => [
  cut(darker(WOOD), box(-130, -240, 260, 240)),
  seam(
    2,
    row(7, (i) => `M${-98 + i * 33}-240V0`),
  ),
  rod(WOOD, 12, "M-122-232H122V-8H-122ZL122-8M122-232L-122-8"),
  rod(IRON, 7, "M-190-250H190"),
  paired(cut(IRON, disc(90, -250, 12))),
];

/** From the horizon to the foot of the platform. */
const track: Piece = () => [
  flat("#4c5648", box(-700, 0, 1400, 150)),
  flat("#77706c", "M-14 0H14L250 150H-250Z"),
  times(8, (i) => line(DARK_WOOD, 2 + i, `M${-12 - i * i * 3.4} ${3 + i * i * 2.7}h${24 + i * i * 6.8}`)),
  bright(line("#9aa4c4", 4, "M-5 0L-130 150M5 0L130 150")),
  [0.25, 0.5, 1].map((near) =>
    line(IRON, 7 * near, `M${310 * near} ${90 * near}v${-230 * near}m${-26 * near} ${18 * near}h${52 * near}`),
  ),
];

const tailEnd: Piece = (setting) => [
  cut("#6a5040", box(-700, 0, 1400, 400)),
  seam(
    2,
    row(6, (i) => `M-700 ${16 + i * i * 9}H700`),
  ),
  rod(
    IRON,
    5,
    row(29, (i) => `M${-560 + i * 40} 0V-104`),
    "M-700-22H700",
  ),
  bright(rod(darker(BRASS), 9, "M-700-106H700")),
  paired(rod(IRON, 14, "M430 0V-360"), line(IRON, 6, "M430-260Q424-330 350-340")),
  cut("#3c2c30", "M-700-700H700V-320Q0-384-700-320Z"),
  halo(setting, -430, -220, 130),
  cut(IRON, box(-456, -252, 52, 64, 8)),
  bright(wash("#ff4030", 0.22, disc(-430, -220, 52)), flat("#ff5540", disc(-430, -220, 18))),
];

const thrice = (place: (x: number) => Placed[]) => [190, 500, 810].flatMap(place);

export const RAILWAY = {
  dining_car: {
    wall: ["planks", "#6c4034"],
    floor: ["boards", "#5c443c"],
    pieces: [
      [home.runner, 500, 480],
      ...thrice((x) => [
        [carWindow, x, 244],
        [dinerTable, x, 392],
        [light.sconce, x + 155, 180],
      ]),
    ],
  },
  sleeping_car: {
    wall: ["planks", "#7c4a38"],
    floor: ["boards", "#5c443c"],
    pieces: [
      [home.runner, 500, 480],
      ...thrice((x) => [
        [berths, x, 380],
        [light.sconce, x + 155, 180],
      ]),
    ],
  },
  luggage_van: {
    wall: ["planks", "#5c4c42"],
    floor: ["boards", "#5c4c42"],
    pieces: [
      [slidingDoor, 500, 352],
      [light.bulb, 300, 130],
      [work.luggageRack, 820, 170],
      [fit.notices, 130, 220],
      [work.crates, 130, 392],
      [home.trunk, 730, 388],
      [work.sacks, 880, 400],
    ],
  },
  rear_platform: {
    floor: ["earth", "#4c5648"],
    pieces: [
      [track, 500, 310],
      [tailEnd, 500, 450],
    ],
  },
} satisfies Record<string, Interior | Exterior>;

export const isAboard = (scenery?: string | null) => scenery === "carriage" || Object.hasOwn(RAILWAY, scenery ?? "");
