// A whole figure, on its feet or lying down. Side on, it faces east.

import type { Figure, Pose, Side } from "../look";
import {
  type Art,
  at,
  box,
  bright,
  cut,
  darker,
  disc,
  flat,
  line,
  mirrored,
  moving,
  rod,
  row,
  seam,
  shade,
  shifted,
  shine,
  wash,
} from "../paint";
import { head } from "./head";
import css from "./motion.module.css";
import { clothes } from "./outfits";
import { PROPS, propOf } from "./props";

const WIDTHS = { slim: 0.92, average: 1, broad: 1.2 };
const SHOE = "#54392f";

function legs(colour: string, side: Side, width: number): Art {
  const leg = (x: number, beat: string | undefined, cloth: string) => {
    const shoe = side === "side" ? "M-4 12.5H2Q7.5 13 7.5 17H-4Z" : "M-4.4 17Q-5 12 0 12T4.4 17Z";
    return at(
      x,
      -18,
      moving(
        `${side === "side" ? css.stride : css.step} ${beat}`,
        cut(cloth, box(-3.6, -3, 7.2, 17, 2)),
        cut(SHOE, shoe),
      ),
    );
  };
  return side === "side"
    ? [leg(3, css.off, darker(colour)), leg(-3, css.on, colour)]
    : [leg(-6 * width, css.on, colour), leg(6 * width, css.off, colour)];
}

export function standing(figure: Figure, side: Side, pose: Pose, lamp: boolean): Art {
  const { trunk, sleeve, legs: trousers } = clothes(figure, side);
  const { behind, above } = head(figure, side, pose);
  const width = WIDTHS[figure.build];
  const shoulder = 13 * width;
  const prop = figure.prop && propOf(figure.prop);
  const carried = prop?.draw(figure.accent);
  // From behind, a hugged prop would be hidden, so it goes to the hand.
  const hugged = prop?.hugged && side !== "back";
  const light = lamp && figure.prop !== "lantern" && PROPS.lantern.draw();

  const hand = (x: number, y: number) => cut(figure.skin, disc(x, y, 3.3));
  const arm = (x: number, y: number, held?: Art): Art => [
    rod(sleeve, 6.4, `M0 0Q${x * 0.7} ${y * 0.3} ${x * 0.85} ${y * 0.8}`),
    at(x, y, held),
    hand(x, y),
  ];
  const swinging = (x: number, beat: string | undefined, art: Art) =>
    at(x, -39, moving(`${side === "side" ? css.swing : css.sway} ${beat}`, art));
  const holding = (x: number, art: Art) => at(x, -39, moving(css.hold, art));

  let far: Art;
  let near: Art;
  if (side === "side") {
    far = light ? holding(6, arm(carried ? 28 : 19, 6, light)) : !hugged && swinging(3, css.on, arm(2, 15));
    near = hugged
      ? holding(-2, [
          rod(sleeve, 6.4, "M0 0Q0 12 8 12"),
          shifted("translate(18 9) scale(.85 1)", carried),
          hand(10, 12),
        ])
      : carried
        ? holding(-2, arm(21, 12, shifted("rotate(9)", carried)))
        : swinging(-2, `${css.off} ${css.free}`, pose === "think" ? arm(15, -2) : arm(0, 15));
  } else {
    const free = light
      ? holding(shoulder, arm(10, 11, light))
      : pose === "think" && side === "front"
        ? at(shoulder, -39, rod(sleeve, 6.4, "M0 0Q3 12-5 2"), hand(-7, -3))
        : swinging(shoulder, `${css.on} ${css.free}`, arm(5, 15));
    const clasp = [rod(sleeve, 6.4, `M${shoulder} 0Q${shoulder + 6} 9 13 11`)];
    const arms = hugged
      ? [
          light && mirrored(free),
          holding(0, [clasp, !light && mirrored(clasp), at(0, 10, carried), hand(11.5, 12), !light && hand(-11.5, 12)]),
        ]
      : [
          mirrored(free),
          carried
            ? holding(shoulder, arm(9, 13, prop?.hugged ? at(4, 5, carried) : carried))
            : swinging(shoulder, css.off, arm(5, 15)),
        ];
    near = side === "back" ? mirrored(arms) : arms;
  }

  const atNeck = (art: Art) => at(0, -44, moving(css.head, at(0, figure.age === "old" ? -21.5 : -23, art)));
  const body = shifted(`scale(${width * (side === "side" ? 0.84 : 1)} 1)`, trunk);
  return [
    wash("#0a0810", 0.32, disc(0, -0.5, 22, 5.5)),
    shifted(
      `scale(${figure.age === "child" ? 0.84 : 1})`,
      legs(trousers, side, width),
      moving(
        css.trunk,
        behind && atNeck(behind),
        far,
        body,
        side === "back" ? [near, atNeck(above)] : [atNeck(above), near],
      ),
    ),
  ];
}

export function lying(figure: Figure, pose: "sleep" | "dead"): Art {
  const { behind, above } = head({ ...figure, hat: null }, "front", pose);
  const asleep = pose === "sleep";
  const cover = "M-8 0Q-12-26 2-29Q16-31 28-23Q36-20 42-23Q51-22 52 0Z";
  return [
    wash("#0a0810", 0.32, disc(0, 0, 58, 6)),
    asleep && cut("#efe6d0", box(-56, -15, 48, 15, 7)),
    shifted("translate(-25 -27) rotate(-68) scale(.8)", behind, above),
    moving(
      asleep ? css.slumber : undefined,
      bright(cut(asleep ? figure.colour : "#e9e7e4", cover)),
      asleep
        ? [
            shine(row(4, (i) => disc(14 + i * 9, i % 2 ? -8 : -16, 2.4))),
            cut("#f6f1e4", "M-8 0Q-12-26 2-29L8-29Q-2-20 2 0Z"),
          ]
        : seam(1, "M8-24Q4-12 9-2M36-18Q33-10 37-2"),
      shade("M2-4H51.7L52 0H2Z"),
    ),
    bright(
      asleep
        ? at(4, -50, moving(css.drift, line("#dfe6ff", 1.8, "M0 0h6l-6 7h6M11-13h8l-8 9h8")))
        : at(
            16,
            -27,
            line("#5c8a62", 1.6, "M0 0L17 6"),
            cut("#fff8e0", disc(0, -3, 3), disc(3, 0, 3), disc(0, 3, 3), disc(-3, 0, 3)),
            flat("#e3b65c", disc(0, 0, 2)),
          ),
    ),
  ];
}
