// A run's kin among the saved runs.

export type Kin = { id: string; parent: string | null; saved_at: number };

/** The runs that share its first ancestor, each followed by its forks. */
export function familyOf<Run extends Kin>(id: string, runs: Run[]): { run: Run; depth: number }[] {
  // Renamed files can make a run its own ancestor.
  const ancestors = new Set<Run>();
  const find = (wanted: string | null) => runs.find((run) => run.id === wanted);
  for (let run = find(id); run && !ancestors.has(run); run = find(run.parent)) ancestors.add(run);
  const root = [...ancestors].at(-1);
  const from = (run: Run, depth: number): { run: Run; depth: number }[] => [
    { run, depth },
    ...runs
      .filter((fork) => fork.parent === run.id && fork !== root)
      .sort((a, b) => a.id.localeCompare(b.id))
      .flatMap((fork) => from(fork, depth + 1)),
  ];
  return root ? from(root, 0) : [];
}

/** Its parent, or else its newest fork. */
export function nearestTo(id: string, runs: Kin[]): string | undefined {
  const parent = runs.find((run) => run.id === id)?.parent;
  const forks = runs.filter((run) => run.parent === id).sort((a, b) => b.saved_at - a.saved_at);
  return runs.find((run) => run.id === parent)?.id ?? forks[0]?.id;
}
