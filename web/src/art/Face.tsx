// A round portrait. It is decoration: put the name beside it.

import { memo } from "react";
import { ASHEN, FIGURE_INK, head } from "./figure/head";
import { clothes } from "./figure/outfits";
import { colourOf, figureOf, type Look } from "./look";
import { at, box, flat, mix, picture } from "./paint";

type Props = { id: string; look?: Look | null; size?: number; dead?: boolean };

export const Face = memo(function Face({ id, look, size = 32, dead = false }: Props) {
  const figure = figureOf(id, look);
  const { behind, above } = head(figure, "front", dead ? "dead" : "idle");
  const ground = flat(dead ? "#20232e" : mix(colourOf(id, look), "#f1e8d4", 0.3), box(-42, -44, 84, 84));
  return (
    <svg
      aria-hidden="true"
      width={size}
      height={size}
      viewBox="-41 -43 82 82"
      style={{ flex: "none", clipPath: "circle(50%)" }}
    >
      {picture([ground, behind, at(0, 67, clothes(figure, "front").trunk), above], dead ? ASHEN : FIGURE_INK)}
    </svg>
  );
});
