// One vote: each candidate, with the faces of those who named them.

import { FaceOf, useCast } from "../cast";
import css from "./Game.module.css";

export function Ballots({ ballots }: { ballots: Record<string, string> }) {
  const { nameOf } = useCast();
  const voters = (candidate: string) => Object.keys(ballots).filter((voter) => ballots[voter] === candidate);
  const candidates = [...new Set(Object.values(ballots))].sort(
    (one, other) => voters(other).length - voters(one).length,
  );
  return (
    <ul className={css.ballots}>
      {candidates.slice(0, 12).map((candidate) => (
        <li key={candidate}>
          <span>{nameOf(candidate)}</span>
          <b>{voters(candidate).length}</b>
          <People ids={voters(candidate)} />
        </li>
      ))}
    </ul>
  );
}

export function Faces({ people }: { people: { id: string; alive: boolean }[] }) {
  const { nameOf } = useCast();
  return (
    <span className={css.faces}>
      {people.slice(0, 20).map(({ id, alive }) => (
        <span key={id} role="img" aria-label={nameOf(id)} title={nameOf(id)}>
          <FaceOf who={id} size={26} dead={!alive} />
        </span>
      ))}
    </span>
  );
}

/** As they were in life, since ashen faces are hard to tell apart. */
export function People({ ids }: { ids: string[] }) {
  return <Faces people={ids.map((id) => ({ id, alive: true }))} />;
}
