export function Inspector(_: { who: string }) {
  return <p>Inspector</p>;
}
