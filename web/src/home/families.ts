// Nests forks under the runs that they came from.

type Run = { id: string; parent: string | null };
export type Family<Row> = { run: Row; forks: Family<Row>[] };

/** `runs` are newest first, and a family is as new as its newest member. Renamed files may name each other in a ring. */
export function families<Row extends Run>(runs: Row[]): Family<Row>[] {
  const byId = new Map(runs.map((run) => [run.id, run]));
  const placed = new Map<string, Family<Row>>();
  const roots: Family<Row>[] = [];

  function place(run: Row, below: string[]): Family<Row> {
    const known = placed.get(run.id);
    if (known) return known;
    const family = { run, forks: [] };
    const line = [...below, run.id];
    const parent = run.parent === null || line.includes(run.parent) ? undefined : byId.get(run.parent);
    (parent ? place(parent, line).forks : roots).push(family);
    placed.set(run.id, family);
    return family;
  }

  for (const run of runs) place(run, []);
  return roots;
}
