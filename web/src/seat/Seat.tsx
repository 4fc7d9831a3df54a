export function Seat() {
  return <p>Seat</p>;
}
