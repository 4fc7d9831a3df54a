export function Hand() {
  return <p>Hand</p>;
}
