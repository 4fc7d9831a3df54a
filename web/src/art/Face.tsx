import { colourOf, type Look } from "./look";

type Props = { id: string; look?: Look | null; size?: number; dead?: boolean };

export function Face({ id, look, size = 32 }: Props) {
  return (
    <svg aria-hidden="true" width={size} height={size} viewBox="-1 -1 2 2">
      <circle r={1} fill={colourOf(id, look)} />
    </svg>
  );
}
