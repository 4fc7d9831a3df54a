// Where people may stand in a scene of a given size, and who has which spot.

import { times } from "../../art/paint";
import { type Box, clamp, type Point, type Size } from "../geometry";

/** The feet of a figure that is `height` tall, in pixels. It walks on and off at `aisle`, between the rows. */
export type Stand = Point & { height: number; aisle: number };
export type Floor = { stands: Stand[]; pitch: number; isTight: boolean; view: Box };

/** The painted set: how far it bleeds, and where its floor begins. */
const SET = { middle: 500, top: -250, floor: 392, bottom: 800 };
const TWO_ROWS = 9;

/** Rows are staggered, and far enough apart for a name and a status. The best spots come first. */
export function floorOf({ width, height }: Size, count: number, hasExits: boolean): Floor {
  const isTight = width < 560 || height < 480;
  const isPacked = count > TWO_ROWS;
  const columns = isPacked ? clamp(Math.floor(width / 104), 5, 9) : 5;
  const rows = isPacked && height > 560 ? 3 : 2;
  const pitch = Math.min(190, (width - 8) / columns);
  const caption = isTight ? 36 : 46;
  const tall = Math.min(
    pitch * (isTight ? 0.95 : 0.85),
    (height * (rows > 2 ? 0.68 : 0.6)) / rows - caption * 0.9,
    160,
  );
  const front = height - caption - (hasExits ? (isTight ? 38 : 52) : isTight ? 8 : 26);
  const gap = tall * 1.1 + caption - (isTight ? 2 : 6);
  const stands = times(rows, (row) => {
    const inRow = columns - (row % 2 ? 0 : 1);
    return times(inRow, (column) => ({
      x: width / 2 + (column - (inRow - 1) / 2) * pitch,
      y: front - row * gap,
      aisle: front - (row ? row - 0.3 : 0.45) * gap,
      height: Math.round(tall * (1 - 0.08 * row)),
    }));
  }).flat();
  const remoteness = ({ x, y }: Stand) => Math.abs(x - width / 2) / pitch + (0.6 * (front - y)) / gap;
  stands.sort((one, other) => remoteness(one) - remoteness(other));

  const back = front - (rows - 1) * gap - tall * 0.14;
  const scale = Math.max(
    width / 1120,
    back / (SET.floor - SET.top),
    (height - back) / (SET.bottom - SET.floor),
    tall / 140,
  );
  const view = {
    x: SET.middle - width / scale / 2,
    y: SET.floor - back / scale,
    width: width / scale,
    height: height / scale,
  };
  return { stands, pitch, isTight, view };
}

/** Nobody gives up a spot while they are here, unless `vital` people would otherwise have none. */
export function seated(before: Map<string, number>, present: string[], spots: number, vital: Set<string>) {
  const rank = (id: string) => (vital.has(id) ? 0 : 2) + (before.has(id) ? 0 : 1);
  const shown = present.toSorted((one, other) => rank(one) - rank(other)).slice(0, spots);
  const seats = new Map([...before].filter(([id, spot]) => spot < spots && shown.includes(id)));
  const taken = new Set(seats.values());
  const free = times(spots, (spot) => spot).filter((spot) => !taken.has(spot));
  for (const id of present) if (shown.includes(id) && !seats.has(id)) seats.set(id, free.shift() ?? 0);
  return seats;
}

/** -1 for a way out to the left, and 1 for one to the right, as they lie on the map. */
export const sideOf = (here: Point, there: Point | undefined) =>
  there && there.x - here.x + (there.y - here.y) / 100 < 0 ? -1 : 1;
