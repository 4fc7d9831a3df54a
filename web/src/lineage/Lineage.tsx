export function Lineage(_: { claim: string | null }) {
  return <p>Lineage</p>;
}
