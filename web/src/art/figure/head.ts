// A head about its own centre, in two layers: what hangs behind the body, and what sits above it.

import type { Figure, Pose, Side } from "../look";
import {
  type Art,
  at,
  box,
  cut,
  darker,
  disc,
  flat,
  type Ink,
  lighter,
  line,
  mix,
  moving,
  paired,
  seam,
  shifted,
  wash,
} from "../paint";
import { ROUND, styleOf } from "./hair";
import { coversHair, HATS } from "./hats";
import css from "./motion.module.css";

const DARK = "#2b1e28";
export const FIGURE_INK: Ink = { edge: DARK, width: 2.6 };
/** The colours of the dead. */
export const ASHEN: Ink = { ...FIGURE_INK, light: (colour) => mix(colour, "#9aa2b6", 0.45) };

const FACE = "M-26-4C-26-20-15-26 0-26S26-20 26-4C26 4 28 11 23 17S8 25 0 25S-18 23-23 17S-26 4-26-4Z";
const SCALP = "M-27-2C-30-22-16-31 0-31S30-22 27-2C27 5 28 11 23 17S8 25 0 25S-18 23-23 17S-27 5-27-2Z";
const ABOVE_FRINGE = "L28-8C27-25 12-29 0-29S-27-25-28-8Z";

// For the eye on the right, whose outer corner is at positive x.
const EYES = {
  round: { ball: disc(0, 0, 4.2, 5.4), lid: "M-4-3.6Q0-7 4.6-3.2", brow: "M-3-10Q1-12 5-10" },
  lashes: { ball: disc(0, 0, 4.4, 5.7), lid: "M-4.2-3.6Q0-7.6 4.8-3.4L7-5M5-2l2-.4", brow: "M-3-10.5Q1-12.5 5-10" },
  sharp: { ball: "M-4.2-2.8L4.2-4C5.4 8-5 7.6-4.2-2.8Z", lid: "M-4.8-2.6L6.4-4.4", brow: "M-4.5-8L5-9.8" },
  sleepy: {
    ball: "M-4.3-2.4L4.3-1.6C4.6 7.6-5 7.6-4.3-2.4Z",
    lid: "M-4.8-2.6Q1-3.2 5.8-1",
    brow: "M-3.5-9.5Q1-9.5 5-7",
  },
};

const BEARDS = {
  stubble: (colour: string) => wash(colour, 0.26, "M-23 15Q-14 20-7 15Q0 12 7 15Q14 20 23 15Q18 25 0 25T-23 15Z"),
  moustache: (colour: string) => paired(flat(darker(colour, 0.15), "M0 13.4Q6 11.6 11 17.4Q4 19 0 16Z")),
  goatee: (colour: string): Art => [cut(colour, "M-4 22.5H4Q4 29 0 33Q-4 29-4 22.5Z"), BEARDS.moustache(colour)],
  full: (colour: string, skin: string): Art => [
    cut(colour, "M-26 9Q-20 19-9 15Q0 12 9 15Q20 19 26 9Q27 31 0 34Q-27 31-26 9Z"),
    flat(skin, disc(0, 19, 5.4, 3)),
  ],
};

function glasses(kind: NonNullable<Figure["glasses"]>): Art {
  const lens = kind === "round" ? disc(12, 8, 8.4) : box(3.6, 1.4, 17, 13, 3.4);
  const frame = kind === "round" ? "#7a5230" : DARK;
  return paired(
    kind === "dark" ? wash(DARK, 0.92, lens) : wash("#eaf6ff", 0.1, lens),
    line(frame, 1.3, lens, "M0 6.4q2 0 3.6.8M20.6 6.4L26 4.6"),
  );
}

function eyes(figure: Figure, pose: Pose): Art {
  const { ball, lid } = EYES[figure.eyes];
  if (pose === "sleep" || pose === "dead")
    return paired(line(DARK, 1.7, pose === "sleep" ? "M7 8q5 5 10 0" : "M7 9q5 1.6 10 0"));
  const iris = lighter(mix(figure.hairColour, "#b0703c", 0.55), 0.15);
  const top = figure.eyes === "round" || figure.eyes === "lashes" ? -2 : -0.2;
  return at(
    pose === "think" ? 1.2 : 0,
    pose === "work" ? 9.4 : pose === "think" ? 7 : 8,
    moving(
      css.blink,
      paired(
        at(
          12,
          0,
          at(1.1, 0.3, flat("#fffaf2", ball)),
          flat(DARK, ball),
          flat(iris, disc(0, 2.6, 2.7, 1.9)),
          line(DARK, 1.5, lid),
        ),
      ),
      flat("#ffffff", disc(-13.3, top, 1.6), disc(10.7, top, 1.6)),
    ),
  );
}

function mouth(figure: Figure, pose: Pose): Art {
  if (pose === "talk")
    return at(
      0,
      17.4,
      moving(css.speak, flat("#7c2c38", "M-3.6 0Q0-1 3.6 0C3.6 6-3.6 6-3.6 0Z"), flat("#ee8c8c", disc(0, 3.2, 2, 1.2))),
    );
  if (pose === "sleep") return flat("#8a4044", disc(0, 18.6, 1.6, 1.9));
  const level = pose === "think" || pose === "dead" || figure.eyes === "sharp";
  return line("#74363a", 1.3, level ? "M-2.4 18.6Q0 19 2.6 18.2" : "M-3 17.6Q0 20.6 3 17.6");
}

function features(figure: Figure, pose: Pose): Art {
  const { hairColour, beard, age } = figure;
  return [
    pose !== "dead" && wash("#f06a62", beard ? 0.16 : 0.3, disc(-18, 15.4, 4.4, 2.6), disc(18, 15.4, 4.4, 2.6)),
    age === "old" && paired(seam(0.9, "M18.6 8.4l3-1M18.6 10.4l3 .6M9 15q3 1 6 0")),
    beard && BEARDS[beard](hairColour, figure.skin),
    paired(at(12, 8, line(darker(hairColour, 0.3), beard ? 2.2 : 1.4, EYES[figure.eyes].brow))),
    eyes(figure, pose),
    mouth(figure, pose),
  ];
}

export function head(figure: Figure, side: Side, pose: Pose): { behind: Art; above: Art } {
  const { hairColour, skin, hair } = figure;
  const style = styleOf(figure);
  const covered = coversHair(figure);
  const bald = hair === "bald";
  const mass = cut(hairColour, covered && ["short", "messy", "spiky"].includes(hair) ? ROUND : style.mass);
  const tied = !(covered && ["bun", "topknot"].includes(hair)) && style.tied?.(figure, side);
  const hat = figure.hat && HATS[figure.hat](figure, side);
  const gloss = wash(
    bald ? "#ffffff" : lighter(hairColour, 0.6),
    0.4,
    "M-22-19Q-16-28-4-28.6L-6-24.6Q-14-24-19-17Z",
    "M0-28.6q4 0 7 1l-2 3.6q-3-.8-6-.7Z",
  );
  const ear = (x: number) =>
    !style.hidesEars && [cut(skin, disc(x, 9, 4, 5)), wash("#c8604c", 0.3, disc(x, 9, 1.8, 2.6))];

  if (side === "back") {
    const strands = !bald && seam(1, "M-13-6Q-16 5-12 15M13-6Q16 5 12 15M0 2v11");
    return { behind: null, above: [paired(ear(28)), cut(skin, bald ? SCALP : FACE), mass, strands, gloss, tied, hat] };
  }

  // Side on, the face slides toward the edge and bares the back of the head.
  const turned = (x: number, squeeze: number, ...art: Art[]) =>
    side === "side" ? shifted(`translate(${x} 0) scale(${squeeze} 1)`, ...art) : art;
  const fringe = !bald && [
    at(0, 2.2, wash("#a8483c", 0.18, style.fringe, "L24-14H-24Z")),
    flat(hairColour, style.fringe, ABOVE_FRINGE),
    line(DARK, 1.2, style.fringe),
  ];
  return {
    behind: [tied, mass],
    above: [
      side === "front" && paired(ear(27.5)),
      bald ? cut(skin, SCALP) : turned(5, 0.88, cut(skin, FACE)),
      bald && side === "side" && cut(hairColour, "M-28-11Q-16-8-13 2L-17 19Q-34 12-28-11Z"),
      turned(10, 0.76, features(figure, pose)),
      turned(4, 0.88, fringe),
      side === "side" && ear(-17),
      figure.glasses && pose !== "sleep" && turned(10, 0.76, glasses(figure.glasses)),
      gloss,
      pose !== "sleep" && hat,
    ],
  };
}
