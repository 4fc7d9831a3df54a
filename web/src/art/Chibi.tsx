// A person's figure, with the feet at the origin: about 100 units tall and 64 wide.

import { type CSSProperties, memo } from "react";
import { lying, standing } from "./figure/body";
import { ASHEN, FIGURE_INK } from "./figure/head";
import css from "./figure/motion.module.css";
import { type Facing, figureOf, type Look, type Pose } from "./look";
import { between } from "./luck";
import { mirrored, picture } from "./paint";

type Props = { id: string; look?: Look | null; facing?: Facing; pose?: Pose; lamp?: boolean };

const SIDES = { south: "front", north: "back", east: "side", west: "side" } as const;

export const Chibi = memo(function Chibi({ id, look, facing = "south", pose = "idle", lamp = false }: Props) {
  const figure = figureOf(id, look);
  const art = pose === "sleep" || pose === "dead" ? lying(figure, pose) : standing(figure, SIDES[facing], pose, lamp);
  return (
    <g
      className={`${css.figure} ${css[pose] ?? ""}`}
      style={{ "--beat": `${-between(0, 4600, id)}ms` } as CSSProperties}
    >
      {picture(facing === "west" ? mirrored(art) : art, pose === "dead" ? ASHEN : FIGURE_INK)}
    </g>
  );
});
