import type { Schema } from "../api/client";

export type StageProps = {
  scene: Schema["Scene"];
  /** The clock when these props were made, how fast it runs on from there, and where it must stop. */
  time: { clock: number; rate: number; until: number };
  mistakes?: Schema["Mistake"][];
  selected: string | null;
  onSelect: (who: string | null) => void;
};

export function Stage({ scene }: StageProps) {
  return <p>{scene.clock}</p>;
}
