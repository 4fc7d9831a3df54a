// The light of a clear or a rainy day, and the rain.

import { useFrame } from "@react-three/fiber";
import { useMemo, useRef } from "react";
import { type BufferAttribute, Color, type DirectionalLight, type HemisphereLight, MathUtils } from "three";
import { luck } from "../../art/luck";
import type { Survey } from "./survey";

const SUN = { clear: new Color("#fff0d2").multiplyScalar(2.3), rain: new Color("#dbe4f5").multiplyScalar(1.25) };
const SKY = { clear: new Color("#f4f0ff").multiplyScalar(1.75), rain: new Color("#c6d5f2").multiplyScalar(1.95) };
const [DROPS, CLOUD_BASE, STREAK] = [420, 3, 0.24];

type Props = { survey: Survey; raining: boolean; moving: boolean };

export function Weather({ survey, raining, moving }: Props) {
  const [sun, sky] = [useRef<DirectionalLight>(null), useRef<HemisphereLight>(null)];
  const wet = useRef(Number(raining));
  useFrame((_, seconds) => {
    // Eased, so that quick days do not flash.
    wet.current = moving ? MathUtils.damp(wet.current, Number(raining), 4, seconds) : Number(raining);
    sun.current?.color.lerpColors(SUN.clear, SUN.rain, wet.current);
    sky.current?.color.lerpColors(SKY.clear, SKY.rain, wet.current);
  });
  const reach = Math.hypot(survey.half.x, survey.half.z);
  return (
    <>
      <hemisphereLight ref={sky} groundColor="#c9a88c" />
      <directionalLight
        ref={sun}
        position={[-reach, 1.5 * reach, 1.1 * reach]}
        castShadow
        shadow-mapSize={[2048, 2048]}
        shadow-normalBias={0.03}
        shadow-radius={2}
      >
        <orthographicCamera attach="shadow-camera" args={[-reach, reach, reach, -reach, reach, 4 * reach]} />
      </directionalLight>
      <Rain survey={survey} raining={raining} moving={moving} />
    </>
  );
}

function Rain({ survey: { half }, raining, moving }: Props) {
  const ends = useRef<BufferAttribute>(null);
  const [drops, buffer] = useMemo(
    () => [
      Array.from({ length: DROPS }, (_, drop) => ({
        x: (2 * luck(drop, "x") - 1) * (half.x - 0.3),
        z: (2 * luck(drop, "z") - 1) * half.z,
        start: luck(drop),
      })),
      new Float32Array(DROPS * 6),
    ],
    [half],
  );
  useFrame(() => {
    if (!raining || !ends.current) return;
    const fallen = moving ? performance.now() / 650 : 0;
    for (const [drop, { x, z, start }] of drops.entries()) {
      const y = CLOUD_BASE * (1 - ((start + fallen) % 1));
      buffer.set([x + y * 0.1, y, z, x + (y + STREAK) * 0.1, y + STREAK, z], drop * 6);
    }
    ends.current.needsUpdate = true;
  });
  return (
    <lineSegments visible={raining} frustumCulled={false}>
      <bufferGeometry>
        <bufferAttribute ref={ends} attach="attributes-position" args={[buffer, 3]} />
      </bufferGeometry>
      <lineBasicMaterial color="#d8e8ff" transparent opacity={0.5} />
    </lineSegments>
  );
}
