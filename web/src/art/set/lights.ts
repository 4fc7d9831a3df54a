// Flames burn always, and lamps only while there is power.

import { between } from "../luck";
import { type Art, arch, at, box, cut, disc, flat, line, paired, rod, row, seam, times, wash } from "../paint";
import { BRASS, DARK_WOOD, flame, footing, halo, IRON, PAPER, type Piece, type Setting } from "./kit";

export const hearth: Piece = (setting) => [
  footing(112),
  cut("#a39a92", box(-92, -138, 184, 138)),
  seam(2, "M-92-46h34M-92-92h40M58-46h34M52-92h40M-30-138v32M30-138v32"),
  flat("#221820", arch(0, 0, 116, 108)),
  flame(setting, -19, -12, 2.4),
  flame(setting, 20, -12, 2.2),
  flame(setting, 1, -10, 3.6),
  rod(DARK_WOOD, 10, "M-34-6L28-14M-24-15L36-6"),
  cut(DARK_WOOD, box(-106, -150, 212, 14, 3)),
];

export const candle: Piece = (setting) => [
  cut(BRASS, box(-9, -4, 18, 4, 2), box(-2, -14, 4, 12), box(-7, -16, 14, 3)),
  cut(PAPER, box(-3.5, -38, 7, 22, 1)),
  flame(setting, between(0, 1, setting.seed), -39),
];

export const candelabra: Piece = (setting) => [
  rod(BRASS, 4, "M0 0V-120M-14 0H14M-26-116Q-26-94 0-94T26-116"),
  [-26, 1, 27].map((x) => [
    cut(PAPER, box(x - 4, x === 1 ? -150 : -138, 7, 28, 1)),
    flame(setting, x, x === 1 ? -151 : -139),
  ]),
];

const lampshade = (setting: Setting, d: string, y: number, reach: number): Art => [
  setting.power && halo(setting, 0, y, reach),
  cut(setting.power ? "#ffe2a0" : "#8f8676", d),
];

export const sconce: Piece = (setting) => [
  cut(BRASS, disc(0, 8, 6, 11)),
  lampshade(setting, "M-9-26H9L16 0H-16Z", -12, 80),
];

export const lamp: Piece = (setting) => [
  rod(BRASS, 4, "M0-2V-34M-11-2H11"),
  lampshade(setting, "M-12-60H12L22-32H-22Z", -42, 96),
];

export const floorLamp: Piece = (setting) => [
  footing(26),
  rod(BRASS, 4, "M0-2V-140M-17-2H17"),
  lampshade(setting, "M-18-180H18L32-138H-32Z", -154, 124),
];

export const pendant: Piece = (setting) => [
  line(IRON, 3, "M0-420V-20"),
  lampshade(setting, disc(0, 2, 10), 8, 160),
  cut("#3d6660", "M-34 0Q-28-24 0-26Q28-24 34 0Z"),
];

export const bulb: Piece = (setting) => [
  line(IRON, 2, "M0-420V-14"),
  lampshade(setting, disc(0, 0, 10, 12), 0, 180),
  cut(IRON, box(-5, -20, 10, 10)),
];

export const redLamp: Piece = ({ power }) => [
  line(IRON, 2, "M0-420V-14"),
  power && times(7, (i) => wash("#ff3020", 0.05, disc(0, 0, 30 + i * i * 9))),
  cut(power ? "#ff6a50" : "#63302e", disc(0, 0, 11, 13)),
  cut(IRON, box(-6, -20, 12, 10)),
];

export const chandelier: Piece = (setting) => [
  line(BRASS, 3, "M0-420V10"),
  paired(rod(BRASS, 3, "M0 0Q30 34 62-4M0 0Q14 22 30-4")),
  cut(BRASS, disc(0, 10, 7, 11)),
  [-62, -30, 30, 62].map((x) => at(x, -4, lampshade(setting, "M-6-20H6L10 0H-10Z", -10, 66))),
];

export const beacon: Piece = (setting) => [
  footing(100),
  cut(IRON, "M-56-70H56L84 0H-84Z"),
  cut(BRASS, box(-76, -82, 152, 16, 4), "M-56-236Q0-290 56-236Z"),
  cut(setting.power ? "#ffe6a4" : "#8ca8b0", "M-54-236H54Q96-160 62-82H-62Q-96-160-54-236Z"),
  setting.power && halo(setting, 0, -160, 320),
  line(
    "#b88c48",
    2,
    row(6, (i) => `M${Math.abs(i - 2.7) * 5 - 76} ${i * 22 - 216}H${76 - Math.abs(i - 2.7) * 5}`),
  ),
  cut(setting.power ? "#fffbe8" : "#b4c8cc", disc(0, -160, 34)),
  line("#d9ac54", 2, disc(0, -160, 22), disc(0, -160, 10)),
];
