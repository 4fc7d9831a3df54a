import { memo } from "react";
import { colourOf, type Facing, type Look, type Pose } from "./look";

type Props = { id: string; look?: Look | null; facing?: Facing; pose?: Pose; lamp?: boolean };

export const Chibi = memo(function Chibi({ id, look }: Props) {
  return (
    <g>
      <ellipse rx={22} ry={5} opacity={0.3} />
      <rect x={-15} y={-44} width={30} height={44} rx={9} fill={colourOf(id, look)} />
      <circle cy={-68} r={29} fill="#f6d5b8" />
    </g>
  );
});
