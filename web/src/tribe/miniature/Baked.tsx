// A model as one mesh, which frees its geometry when it is replaced.

import { type ThreeElements, useThree } from "@react-three/fiber";
import { useEffect, useMemo } from "react";
import { bake, type Model } from "./clay";

export function useBaked(model: Model) {
  const geometry = useMemo(() => bake(model), [model]);
  useEffect(() => () => geometry.dispose(), [geometry]);
  return geometry;
}

type Props = ThreeElements["mesh"] & {
  /** It is baked again whenever this is a new object. */
  model: Model;
  /** Keeps its own colour, whatever the light. */
  bright?: boolean;
  opacity?: number;
};

export function Baked({ model, bright = false, opacity = 1, ...mesh }: Props) {
  const geometry = useBaked(model);
  const gl = useThree((state) => state.gl);
  // Only what stands still casts a shadow, so shadows are drawn when it changes and not in every frame.
  useEffect(() => {
    if (geometry && mesh.castShadow) gl.shadowMap.needsUpdate = true;
  }, [gl, geometry, mesh.castShadow]);
  const finish = { vertexColors: true, opacity, transparent: opacity < 1, depthWrite: opacity > 0.5 };
  return (
    <mesh geometry={geometry} {...mesh}>
      {bright ? <meshBasicMaterial {...finish} /> : <meshLambertMaterial {...finish} />}
    </mesh>
  );
}
