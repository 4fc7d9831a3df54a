// The totem: a bare pole, until an ending carves it and sets its animal on top. Animals face +z.

import { CatmullRomCurve3, TubeGeometry, Vector3 } from "three";
import { darker, lighter, times } from "../../art/paint";
import {
  around,
  at,
  ball,
  bead,
  block,
  chip,
  drum,
  hoop,
  leant,
  lump,
  type Model,
  paired,
  rod,
  scaled,
  spun,
  type Triple,
  tipped,
} from "./clay";

const [WOOD, CREAM, INK, RED, GOLD] = ["#a8744a", "#f7ecd4", "#2a2028", "#d6452f", "#f0b93f"];
const POLE = 1.05;

const eye = (size: number, place: Triple, white = CREAM) =>
  at(
    place,
    ball(white, [size, size, size * 0.5]),
    bead(INK, [size * 0.58, size * 0.58, size * 0.3], [0, 0, size * 0.32]),
    bead("#ffffff", size * 0.17, [size * 0.2, size * 0.24, size * 0.56]),
  );
/** A feather or a fin, growing up from the origin. */
const blade = (colour: string, width: number, length: number) =>
  bead(colour, [width, length / 2, width * 0.35], [0, length / 2, 0]);

function tube(colour: string, radius: number, ...points: Triple[]): Model {
  const curve = new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
  return { solid: new TubeGeometry(curve, points.length * 5, radius, 8).toNonIndexed(), colour };
}

const owl: Model = [
  ball("#8a5c3c", [0.25, 0.28, 0.22], [0, 0.27, 0]),
  ball("#ecd5a8", [0.17, 0.2, 0.12], [0, 0.24, 0.12]),
  ball("#966644", [0.27, 0.21, 0.22], [0, 0.56, 0.01]),
  paired(
    ball(CREAM, [0.125, 0.13, 0.06], [0.105, 0.56, 0.175]),
    eye(0.082, [0.105, 0.565, 0.215], GOLD),
    rod("#6b442e", [0.15, 0.68, 0.04], [0.27, 0.87, 0.03], 0.075, 0),
    at([0.23, 0.27, 0], leant(0.14, ball("#6b442e", [0.06, 0.2, 0.15]))),
    times(3, (toe) => bead(GOLD, [0.02, 0.025, 0.05], [0.055 + toe * 0.035, 0.02, 0.15])),
    bead("#a87a50", [0.022, 0.03, 0.012], [0.06, 0.29, 0.228]),
  ),
  bead("#a87a50", [0.022, 0.03, 0.012], [0, 0.21, 0.238]),
  rod("#e08a2c", [0, 0.53, 0.23], [0, 0.43, 0.27], 0.036, 0),
];

const rooster: Model = [
  at(
    [-0.1, 0, 0],
    spun(
      0.95,
      paired(rod(GOLD, [0.06, 0, 0], [0.06, 0.2, 0], 0.016), ball("#c9622c", [0.05, 0.1, 0.15], [0.15, 0.32, -0.02])),
      ball(CREAM, [0.17, 0.17, 0.21], [0, 0.31, 0]),
      ball("#f0a23f", [0.105, 0.19, 0.105], [0, 0.49, 0.1]),
      ball("#f6c063", 0.105, [0, 0.64, 0.12]),
      times(4, (lobe) => bead(RED, [0.025, 0.065, 0.04], [0, 0.75 + 0.03 * Math.sin(lobe * 1.1), 0.19 - lobe * 0.05])),
      paired(
        at([0.08, 0.66, 0.165], spun(0.95, eye(0.033, [0, 0, 0]))),
        bead(RED, [0.02, 0.05, 0.028], [0.02, 0.55, 0.21]),
      ),
      rod("#e07a20", [0, 0.64, 0.2], [0, 0.66, 0.32], 0.034, 0),
      rod("#e07a20", [0, 0.62, 0.2], [0, 0.585, 0.29], 0.022, 0),
      times(5, (plume) =>
        at(
          [0, 0.34, -0.14],
          tipped(-0.2 - plume * 0.3, spun(1.57, blade(plume % 2 ? "#2f8f7c" : "#27506b", 0.06, 0.46 - plume * 0.04))),
        ),
      ),
    ),
  ),
  rod(WOOD, [0, -0.02, 0], [0.56, 0.02, 0], 0.025),
  rod(WOOD, [0.56, 0, 0], [0.56, 0.56, 0], 0.02),
  rod(WOOD, [0.6, 0.54, 0], [0.28, 0.54, 0], 0.018),
  rod(RED, [0.35, 0.54, 0], [0.35, 0.4, 0], 0.009),
  at(
    [0.35, 0.26, 0],
    tipped(1.57, drum(GOLD, 0.17, 0.17, 0.025, 16), hoop("#c4862a", 0.17, 0.02)),
    ball("#ffe08a", [0.06, 0.06, 0.055]),
  ),
  rod(WOOD, [-0.1, 0.3, 0.17], [0.13, 0.35, 0.2], 0.013),
  bead(RED, 0.042, [0.14, 0.352, 0.2]),
];

const goose: Model = [
  rod(WOOD, [0, 0, 0], [0, 0.2, 0], 0.035),
  at(
    [0, 0.27, 0],
    spun(
      0.85,
      ball("#9c8a78", [0.14, 0.125, 0.27]),
      ball(CREAM, [0.12, 0.1, 0.22], [0, -0.035, 0.06]),
      tube("#3a3438", 0.043, [0, 0.02, 0.2], [0, 0.1, 0.34], [0, 0.2, 0.42], [0, 0.25, 0.52]),
      ball("#3a3438", [0.065, 0.065, 0.09], [0, 0.26, 0.54]),
      ball(CREAM, [0.069, 0.045, 0.04], [0, 0.235, 0.52]),
      rod("#f08a2c", [0, 0.255, 0.61], [0, 0.25, 0.73], 0.034, 0.008),
      paired(
        at([0.052, 0.28, 0.575], spun(1.1, eye(0.021, [0, 0, 0]))),
        rod("#f08a2c", [0.05, -0.08, -0.12], [0.06, -0.13, -0.32], 0.012, 0.028),
        at(
          [0.07, 0.04, 0.07],
          leant(
            -0.75,
            times(6, (quill) =>
              tipped(-quill * 0.17, spun(1.57, blade(quill % 2 ? "#7a6a5e" : "#5f534c", 0.06, 0.62 - quill * 0.055))),
            ),
            tipped(-0.25, ball("#c4b39c", [0.035, 0.2, 0.11], [0, 0.15, 0])),
          ),
        ),
      ),
      rod(CREAM, [0, 0.01, -0.2], [0, 0.07, -0.42], 0.08, 0.01),
    ),
  ),
];

const tortoise: Model = [
  ball("#e2c98c", [0.32, 0.08, 0.35], [0, 0.06, 0]),
  at(
    [0, 0.2, 0],
    ball("#3f6b42", [0.33, 0.17, 0.35], [0, 0.03, 0]),
    ball("#3f6b42", [0.3, 0.29, 0.31], [0, 0.06, 0]),
    at([0, 0.32, 0], drum("#8fb862", 0.125, 0.1, 0.045, 6)),
    around(6, () => at([0, 0.06, 0], tipped(0.93, at([0, 0.27, 0], drum("#79a656", 0.125, 0.095, 0.05, 6))))),
    around(14, (index) => index > 1 && index < 13 && bead("#b5b765", [0.075, 0.045, 0.05], [0, -0.04, 0.33])),
  ),
  ball(INK, [0.16, 0.115, 0.08], [0, 0.16, 0.305]),
  at([0, 0.16, 0.345], scaled([1, 0.74, 1], tipped(1.57, hoop("#b5b765", 0.16, 0.028)))),
  ball("#a9c47a", [0.105, 0.065, 0.06], [0, 0.125, 0.36]),
  paired(
    eye(0.042, [0.052, 0.175, 0.395]),
    [0.2, -0.2].map((z) => bead("#a9c47a", [0.07, 0.05, 0.07], [0.24, 0.08, z])),
  ),
];

const goldfish: Model = [
  around(5, () => at([0.07, 0, 0], leant(-0.45, spun(1.57, blade("#6cc0dc", 0.07, 0.22))))),
  at(
    [0.06, 0.37, 0],
    spun(
      1,
      ball("#f2782a", [0.17, 0.21, 0.26]),
      ball("#ffd9a0", [0.145, 0.15, 0.2], [0, -0.07, 0.03]),
      at([0, -0.02, 0.26], tipped(1.57, hoop("#e0482c", 0.036, 0.018)), bead(INK, [0.03, 0.03, 0.01])),
      paired(
        at([0.125, 0.06, 0.15], spun(0.85, ball("#f2782a", 0.075), eye(0.066, [0, 0, 0.05]))),
        at([0.14, -0.07, 0.04], tipped(-0.6, leant(-2, blade("#ffb05c", 0.06, 0.2)))),
      ),
      times(3, (ray) =>
        at([0, 0.13, 0.05 - ray * 0.06], tipped(-0.45, spun(1.57, blade("#e0482c", 0.06, 0.23 - ray * 0.03)))),
      ),
      times(5, (ray) =>
        at(
          [0, 0, -0.2],
          tipped(
            -0.75 - ray * 0.4,
            spun(1.57, blade(ray % 2 ? "#ffb05c" : "#ee5f2c", 0.085, 0.3 + Math.abs(ray - 2) * 0.07)),
          ),
        ),
      ),
    ),
  ),
  times(3, (index) => bead("#bfe9f5", 0.025 + index * 0.012, [0.38 + (index % 2) * 0.05, 0.46 + index * 0.12, 0.17])),
];

/** An open trefoil, which is an overhand knot. */
const KNOT = times(17, (step): Triple => {
  const turn = Math.PI + 0.8 + (step / 16) * (2 * Math.PI - 1.6);
  const [x, y] = [Math.sin(turn) + 2 * Math.sin(2 * turn), Math.cos(turn) - 2 * Math.cos(2 * turn)];
  return [0.06 + x * 0.1, 0.24 + y * 0.12, -Math.sin(3 * turn) * 0.085];
});

const snake: Model = [
  tube(
    "#7d62b8",
    0.055,
    [0.2, 0.05, 0.08],
    ...KNOT,
    [-0.12, 0.06, 0],
    [-0.32, 0.12, 0.08],
    [-0.39, 0.4, 0.08],
    [-0.3, 0.68, 0.1],
  ),
  bead("#7d62b8", 0.057, [0.2, 0.05, 0.08]),
  rod("#7d62b8", [0.2, 0.05, 0.08], [0.46, 0.1, 0.1], 0.055, 0.004),
  KNOT.map(([x, y, z]) => bead(GOLD, [0.026, 0.026, 0.014], [x, y, z + 0.05])),
  at(
    [-0.28, 0.71, 0.14],
    leant(
      -0.3,
      ball("#9078c8", [0.115, 0.08, 0.125]),
      eye(0.052, [-0.055, 0.05, 0.085]),
      eye(0.036, [0.058, 0.045, 0.09]),
      rod(RED, [0, -0.025, 0.11], [0, -0.07, 0.19], 0.011),
      paired(rod(RED, [0, -0.07, 0.19], [0.03, -0.12, 0.21], 0.01, 0.003)),
    ),
  ),
];

const CRESTS = new Map<string, [paint: string, animal: Model]>([
  ["wary", ["#3f7fa8", owl]],
  ["gong", [RED, rooster]],
  ["far_walking", ["#3a9490", goose]],
  ["timid", ["#6f9a4e", tortoise]],
  ["forgetful", ["#ee8a3a", goldfish]],
  ["muddled", ["#7d62b8", snake]],
]);

export function totemOf(ending: string | null): Model {
  const cairn = around(7, (index) => chip(index % 2 ? "#8d8790" : "#a59d9a", [0.09, 0.07, 0.08], [0.17, 0.03, 0]));
  if (ending === null)
    return [cairn, drum(WOOD, 0.1, 0.08, POLE, 8), at([0, POLE, 0], drum("#dcb884", 0.08, 0.05, 0.03, 8))];
  const [paint, animal] = CRESTS.get(ending) ?? [darker(WOOD), lump(WOOD, 0.12, [0, 0.09, 0])];
  return [
    cairn,
    drum(WOOD, 0.13, 0.115, POLE, 8),
    [0.16, 0.5, 0.84].map((y) =>
      at(
        [0, y, 0],
        drum(paint, 0.145, 0.145, 0.11, 8),
        around(8, () => at([0, 0.055, 0.14], leant(0.785, block(CREAM, [0.045, 0.045, 0.02])))),
      ),
    ),
    [0.385, 0.725].map((y) => at([0, y, 0], hoop(darker(WOOD, 0.35), 0.122, 0.016))),
    paired(
      times(3, (quill) =>
        at([0.09, 0.82, 0], leant(-1.3 - quill * 0.3, blade(lighter(paint, quill * 0.3), 0.05, 0.36 - quill * 0.06))),
      ),
    ),
    at([0, POLE - 0.05, 0], drum(darker(WOOD, 0.15), 0.12, 0.19, 0.06, 8)),
    at([0, POLE, 0], animal),
  ];
}
