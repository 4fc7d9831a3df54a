type Props = { scenery?: string | null; outdoors: boolean };

export function SceneryIcon({ outdoors }: Props) {
  return (
    <g>
      <rect x={-9} y={-9} width={18} height={18} rx={outdoors ? 9 : 2} fill="none" stroke="currentColor" />
    </g>
  );
}
