// Keeps name tags from covering each other.

/** `x` is its middle and `y` its foot, in pixels from the top left. */
export type Label = { x: number; y: number; width: number; height: number };

/** The lowest stays put, and each of the others rises until it is clear. They come back in any order. */
export function stacked<T extends Label>(labels: T[]): T[] {
  const placed: T[] = [];
  for (const label of labels.toSorted((one, other) => other.y - one.y)) {
    let { y } = label;
    for (const other of placed.toSorted((one, another) => another.y - one.y)) {
      const beside = Math.abs(other.x - label.x) >= (other.width + label.width) / 2;
      if (!beside && y > other.y - other.height && y - label.height < other.y) y = other.y - other.height;
    }
    placed.push({ ...label, y });
  }
  return placed;
}
