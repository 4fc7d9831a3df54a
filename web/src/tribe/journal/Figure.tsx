// A forager, with the gear of the form that it has earned.

import type { Schema } from "../../api/client";
import { Chibi } from "../../art/Chibi";
import { FIGURE_INK } from "../../art/figure/head";
import type { Facing, Pose } from "../../art/look";
import { type Art, at, box, cut, disc, flat, line, mirrored, picture, rod, seam, shifted } from "../../art/paint";
import { useCast } from "../../cast";
import { WOOD } from "./sketches";

const feather = (turn: number, colour: string) =>
  shifted(`translate(0 -72) rotate(${turn})`, cut(colour, "M0-14Q-9-32 0-47Q9-32 0-14Z"), seam(1, "M0-16V-40"));

const GEAR: Record<Schema["Form"], { behind?: Art; front: Art }> = {
  explorer: { front: rod(WOOD, 3, "M20-1L24-42L29-54M24-42L22-49") },
  recorder: {
    front: [
      line("#6b4a32", 2.4, "M9-41L-11-24"),
      cut("#9a6a42", box(-22, -26, 16, 13, 3)),
      shifted(
        "translate(22 -28) rotate(14)",
        cut("#efdcb0", box(-6, -12, 12, 23, 3)),
        seam(1.2, "M-3-6h6M-3-1h6M-3 4h4"),
      ),
    ],
  },
  verifier: {
    front: [
      line("#f0e4c8", 2, "M-12-24Q0-20 12-24M-9-23v13"),
      flat("#c8402a", disc(-9, -18, 2), disc(-9, -12, 2)),
      rod(WOOD, 3, "M19-22L25-35"),
      cut("#b9e0fa", disc(28, -42, 8)),
      line("#fff", 1.6, "M24-43q1-4 5-4"),
    ],
  },
  guide: {
    behind: [
      feather(-42, "#3a9490"),
      feather(42, "#3a9490"),
      feather(-21, "#ecc566"),
      feather(21, "#ecc566"),
      feather(0, "#c8402a"),
    ],
    front: [
      rod(WOOD, 3.4, "M19-17L30-46"),
      at(31, -46, cut("#e8622f", "M0 1Q-10-4-3-13L2-22Q12-5 0 1Z"), flat("#fbc24a", "M0-1Q-4-5 1-12Q5-4 0-1Z")),
    ],
  },
};

type Props = { who: string; form: Schema["Form"]; facing?: Facing; pose?: Pose };

export function Figure({ who, form, facing = "south", pose = "idle" }: Props) {
  const { behind, front } = GEAR[form];
  const worn = (art: Art) => picture(facing === "west" ? mirrored(art) : art, FIGURE_INK);
  return (
    <>
      {behind && worn(behind)}
      <Chibi id={who} look={useCast().actorOf(who)?.look} facing={facing} pose={pose} />
      {worn(front)}
    </>
  );
}
