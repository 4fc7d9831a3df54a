// The story's clock counts milliseconds from the midnight before it began.

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const timeOf = (clock: number) => new Date(clock).toISOString().slice(11, 16);
export const dayOf = (clock: number) => Math.floor(clock / DAY) + 1;
