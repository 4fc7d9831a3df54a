// The land as it is known: misted where nobody has been, with its things full or picked bare.

import { useThree } from "@react-three/fiber";
import { useLayoutEffect, useMemo } from "react";
import { Color } from "three";
import type { Schema } from "../../api/client";
import { luck } from "../../art/luck";
import { times } from "../../art/paint";
import { Baked, useBaked } from "./Baked";
import { at, bead, type Model, scaled, spun } from "./clay";
import { THINGS } from "./plants";
import type { Survey } from "./survey";
import { terrainOf } from "./terrain";

const MIST = new Color("#8f909e");
const MIST_SHARE = 0.7;

const wisp = (id: string): Model =>
  spun(
    luck(id, "drift") - 0.5,
    times(3, (puff) => {
      const size = (puff === 1 ? 0.28 : 0.16) + 0.1 * luck(id, puff);
      return bead(
        "#f2f0fa",
        [size * 1.2, size * 0.45, size * 0.85],
        [(puff - 1) * 0.26, 0.2, (luck(puff, id) - 0.5) * 0.35],
      );
    }),
  );

type Props = { land: Schema["Land"]; survey: Survey; known: Set<string>; bare: string[] };

export function Country({ land, survey, known, bare }: Props) {
  const { ground, water, plinth, plants } = useMemo(() => terrainOf(survey), [survey]);
  const things = useMemo(
    () =>
      survey.plots.map(({ square: { id, thing }, x, z }): Model => {
        const shape = land.things.find((each) => each.id === thing)?.shape;
        if (!shape || !known.has(id)) return false;
        const model = THINGS[shape][bare.includes(id) ? "bare" : "full"];
        return at([x, survey.heightAt({ x, z }) - 0.01, z], spun(luck(id) * 6, scaled(1.15, model)));
      }),
    [land, survey, known, bare],
  );
  const wisps = useMemo(
    () =>
      survey.plots.map(
        (plot) => !known.has(plot.square.id) && at([plot.x, survey.heightAt(plot), plot.z], wisp(plot.square.id)),
      ),
    [survey, known],
  );
  return (
    <>
      <Misted model={plants} survey={survey} known={known} />
      <Misted model={ground} survey={survey} known={known} />
      <Baked model={things} castShadow />
      <Baked model={plinth} />
      <Baked model={water} opacity={0.78} />
      <Baked model={wisps} opacity={0.2} renderOrder={1} bright />
    </>
  );
}

function Misted({ model, survey, known }: { model: Model } & Pick<Props, "survey" | "known">) {
  const geometry = useBaked(model);
  const invalidate = useThree((state) => state.invalidate);
  const faces = useMemo(() => {
    const [positions, colours] = [geometry.getAttribute("position"), geometry.getAttribute("color")];
    return Array.from({ length: positions.count / 3 }, (_, face) => {
      const middle = (axis: number) =>
        [0, 1, 2].reduce((sum, corner) => sum + positions.getComponent(face * 3 + corner, axis), 0) / 3;
      const square = survey.plotAt({ x: middle(0), z: middle(2) }).square.id;
      const clear = new Color().fromBufferAttribute(colours, face * 3);
      const haze = MIST.clone().multiplyScalar(0.55 + 0.9 * clear.g);
      return { square, clear, misted: clear.clone().lerp(haze, MIST_SHARE).multiplyScalar(0.8) };
    });
  }, [geometry, survey]);

  useLayoutEffect(() => {
    const colours = geometry.getAttribute("color");
    for (const [face, { square, clear, misted }] of faces.entries()) {
      const { r, g, b } = known.has(square) ? clear : misted;
      for (let corner = 0; corner < 3; corner++) colours.setXYZ(face * 3 + corner, r, g, b);
    }
    colours.needsUpdate = true;
    invalidate();
  }, [geometry, faces, known, invalidate]);

  return (
    <mesh geometry={geometry} castShadow receiveShadow>
      <meshLambertMaterial vertexColors />
    </mesh>
  );
}
