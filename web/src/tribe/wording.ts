// What every view of a tribe words alike.

/** Rounded down, so that nothing looks certain, or seems to reach a bar that it has missed. */
export const percent = (share: number) => `${Math.min(99, Math.floor(share * 100 + 1e-9))}%`;

/** The name of one of the land's skies or regions. */
export const called = (id: string, among: { id: string; name: string }[]) =>
  among.find((each) => each.id === id)?.name ?? id;
