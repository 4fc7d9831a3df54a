import { memo } from "react";

type Props = {
  id: string;
  scenery?: string | null;
  outdoors: boolean;
  daylight: number;
  weather?: string | null;
  power: boolean;
};

export const Backdrop = memo(function Backdrop({ outdoors }: Props) {
  return (
    <g>
      <rect x={-200} y={-250} width={1400} height={1050} fill={outdoors ? "#567" : "#654"} />
      <rect x={-200} y={350} width={1400} height={450} fill="#432" />
    </g>
  );
});
