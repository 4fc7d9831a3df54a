type Props = { x: number; y: number; size: number; windy?: boolean };

/** Stands with its foot at (x, y), and is `size` tall. */
export function Tree({ x, y, size }: Props) {
  return <circle cx={x} cy={y - size / 2} r={size / 2} fill="#354" />;
}
