// The camera: it frames a shot in the part of the page that no panel covers, and is then the viewer's to move.

import { useFrame, useThree } from "@react-three/fiber";
import { useEffect, useLayoutEffect, useMemo, useRef } from "react";
import { MathUtils, type PerspectiveCamera, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Size } from "../../stage/geometry";
import { isMotionReduced } from "../../stage/time";
import type { Crowns } from "./Folk";
import type { Survey } from "./survey";
import { BEDROCK } from "./terrain";

/** A new object frames the shot afresh. */
export type Shot = { of: "land" | "village" } | { of: "forager"; who: string };

const KEYS: Record<string, (controls: OrbitControls) => void> = {
  ArrowLeft: (controls) => controls.rotateLeft(0.2),
  ArrowRight: (controls) => controls.rotateLeft(-0.2),
  ArrowUp: (controls) => controls.rotateUp(0.1),
  ArrowDown: (controls) => controls.rotateUp(-0.1),
  "+": (controls) => controls.dollyIn(0.8),
  "=": (controls) => controls.dollyIn(0.8),
  "-": (controls) => controls.dollyOut(0.8),
};

/** The middle of the shot, the way to the camera from there, and the half-sizes of the box to be shown. */
function subjectOf(shot: Shot, { camp, floor, half }: Survey, crowns: Crowns, upright: boolean) {
  const crown = shot.of === "forager" && crowns.get(shot.who);
  const way = (tilt: number, bearing: number) => new Vector3().setFromSphericalCoords(1, tilt, bearing);
  if (crown) return { middle: crown.clone().setY(crown.y - 0.45), way: way(1, 0.1), box: new Vector3(0.8, 0.7, 0.8) };
  if (shot.of === "village")
    return { middle: new Vector3(camp.x, floor + 0.75, camp.z), way: way(1.13, 0.2), box: new Vector3(1.45, 0.9, 1.1) };
  const box = new Vector3(half.x + 0.3, -BEDROCK, half.z + 0.3);
  return { middle: new Vector3(0, -0.6, 0), way: upright ? way(0.72, 0) : way(0.93, 0.3), box };
}

/** How far along `way` the camera must be to see every corner of the box. `slope` is its half-angles' tangents. */
function distanceFor(box: Vector3, way: Vector3, slope: Size) {
  const right = new Vector3(0, 1, 0).cross(way).normalize();
  const up = way.clone().cross(right);
  const signs = [-1, 1];
  const corners = signs.flatMap((x) => signs.flatMap((y) => signs.map((z) => new Vector3(x, y, z).multiply(box))));
  const needs = (corner: Vector3) =>
    corner.dot(way) + Math.max(Math.abs(corner.dot(right)) / slope.width, Math.abs(corner.dot(up)) / slope.height);
  return Math.max(...corners.map(needs));
}

type Props = { shot: Shot; survey: Survey; crowns: Crowns; clearing: Size; label: string };

export function Rig({ shot, survey, crowns, clearing, label }: Props) {
  const { gl, size, invalidate } = useThree();
  const camera = useThree((state) => state.camera) as PerspectiveCamera;
  const controls = useMemo(() => new OrbitControls(camera), [camera]);
  const framing = useRef<"cut" | "glide" | "done">("cut");

  useEffect(() => {
    const canvas = gl.domElement;
    const redraw = () => invalidate();
    const restore = () => {
      gl.shadowMap.needsUpdate = true;
      invalidate();
    };
    const yieldToViewer = () => {
      framing.current = "done";
    };
    function press(event: KeyboardEvent) {
      const move = KEYS[event.key];
      if (!move || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      event.stopPropagation();
      yieldToViewer();
      move(controls);
    }
    Object.assign(canvas, { tabIndex: 0, role: "application", ariaLabel: label });
    controls.connect(canvas);
    controls.addEventListener("change", redraw);
    controls.addEventListener("start", yieldToViewer);
    canvas.addEventListener("keydown", press);
    canvas.addEventListener("webglcontextrestored", restore);
    return () => {
      canvas.removeEventListener("webglcontextrestored", restore);
      canvas.removeEventListener("keydown", press);
      controls.removeEventListener("start", yieldToViewer);
      controls.removeEventListener("change", redraw);
      controls.dispose();
    };
  }, [gl, controls, invalidate, label]);

  useLayoutEffect(() => {
    const { width, height } = size;
    camera.setViewOffset(width, height, (width - clearing.width) / 2, (height - clearing.height) / 2, width, height);
    if (framing.current === "done") framing.current = "glide";
    invalidate();
  }, [camera, size.width, size.height, clearing.width, clearing.height, shot, invalidate]);

  useFrame((_, seconds) => {
    const { middle, way, box } = subjectOf(shot, survey, crowns, clearing.height > clearing.width);
    const reach = Math.hypot(survey.half.x, survey.half.z);
    Object.assign(controls, { minDistance: 2, maxDistance: 12 * reach, maxTargetRadius: reach, maxPolarAngle: 1.4 });
    if (framing.current !== "done") {
      const perPixel = Math.tan(MathUtils.degToRad(camera.fov / 2)) / size.height;
      const slope = { width: perPixel * clearing.width, height: perPixel * clearing.height };
      const goal = middle.clone().addScaledVector(way, distanceFor(box, way, slope));
      const there = framing.current === "cut" || isMotionReduced() || camera.position.distanceTo(goal) < 0.03;
      const share = there ? 1 : 1 - Math.exp(-7 * Math.min(seconds, 0.1));
      camera.position.lerp(goal, share);
      controls.target.lerp(middle, share);
      framing.current = there ? "done" : "glide";
      if (!there) invalidate();
    } else if (shot.of === "forager") {
      camera.position.add(middle.clone().sub(controls.target));
      controls.target.copy(middle);
    }
    controls.update();
    camera.updateMatrixWorld();
  }, -1);
  return null;
}
