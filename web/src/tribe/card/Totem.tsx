// The totem of an ending, as a woodcut. It is decoration: put the ending's name beside it.

import { memo } from "react";
import { type Art, picture } from "../../art/paint";
import { GOLDFISH, SNAKE, TORTOISE } from "./beasts";
import { GOOSE, OWL, ROOSTER } from "./birds";
import { FINIAL, KEY_BLOCK, POLE } from "./carving";

const CREATURES = new Map<string, Art>([
  ["wary", OWL],
  ["gong", ROOSTER],
  ["far_walking", GOOSE],
  ["timid", TORTOISE],
  ["forgetful", GOLDFISH],
  ["muddled", SNAKE],
]);

/** It is 5/8 as wide as it is high, and stands on the middle of its lower edge. With no ending the pole is bare. */
export const Totem = memo(function Totem({ ending, height }: { ending: string | null; height: number }) {
  return (
    <svg aria-hidden="true" width={(height * 5) / 8} height={height} viewBox="-100 -192 200 320" overflow="visible">
      {picture([POLE, ending !== null && (CREATURES.get(ending) ?? FINIAL)], KEY_BLOCK)}
    </svg>
  );
});
