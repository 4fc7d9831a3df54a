// The village on the camp's square, with the stone's marks and the totem of the day.

import { useFrame } from "@react-three/fiber";
import { useMemo, useRef } from "react";
import type { Mesh } from "three";
import { Baked } from "./Baked";
import { FLAME, marksOf, onTotemSite, VILLAGE } from "./camp";
import type { Survey } from "./survey";
import { totemOf } from "./totems";

type Props = { survey: Survey; marks: number; ending: string | null; moving: boolean };

export function Village({ survey: { camp, floor }, marks, ending, moving }: Props) {
  const totem = useMemo(() => onTotemSite(totemOf(ending)), [ending]);
  const glyphs = useMemo(() => marksOf(marks), [marks]);
  const flame = useRef<Mesh>(null);
  useFrame(() => {
    if (!moving || !flame.current) return;
    const time = performance.now() / 1000;
    flame.current.scale.y = 1 + 0.1 * Math.sin(time * 9) + 0.06 * Math.sin(time * 23);
    flame.current.rotation.y = time * 1.5;
  });
  return (
    <group position={[camp.x, floor - 0.01, camp.z]}>
      <Baked model={VILLAGE} castShadow receiveShadow />
      <Baked model={totem} castShadow />
      <Baked model={glyphs} bright />
      <Baked ref={flame} model={FLAME} position-y={0.05} bright />
      <pointLight position-y={0.45} color="#ff9440" intensity={0.9} distance={2.4} decay={1} />
    </group>
  );
}
