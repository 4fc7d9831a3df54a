// The figures on their errands, and the arcs of what they tell each other.

import { type ThreeEvent, useFrame } from "@react-three/fiber";
import { type RefObject, useMemo, useRef } from "react";
import { CatmullRomCurve3, type Group, type Mesh, QuadraticBezierCurve3, TubeGeometry, Vector3 } from "three";
import type { Schema } from "../../api/client";
import { lighter, times } from "../../art/paint";
import { Baked } from "./Baked";
import { FLAME } from "./camp";
import { drum, hoop, type Model, rod } from "./clay";
import { type Errand, HOURS, whereabouts } from "./errands";
import { figureOf, LEG, TORCH } from "./figures";
import type { Survey } from "./survey";

const SHADOW = drum("#1a1026", 0.19, 0.19, 0.005, 12);
const RING = hoop("#ffd873", 0.27, 0.016);
/** A press that moved further, in pixels, was a drag. */
const CLICK = 5;

/** The point above each figure's head, which its tag and the camera follow. */
export type Crowns = Map<string, Vector3>;
type Shared = { survey: Survey; hour: RefObject<number>; moving: boolean };
type FigureProps = Shared & { errand: Errand; colour: string; crowns: Crowns; chosen: boolean; onChoose: () => void };

export function Figure({ errand, colour, survey, hour, moving, crowns, chosen, onChoose }: FigureProps) {
  const { id, form, outing } = errand.forager;
  const model = useMemo(() => figureOf(form, colour), [form, colour]);
  const [feet, body] = [useRef<Group>(null), useRef<Group>(null)];
  const [left, right] = [useRef<Mesh>(null), useRef<Mesh>(null)];

  useFrame(() => {
    if (!feet.current || !body.current || !left.current || !right.current) return;
    const place = whereabouts(errand, hour.current);
    const y = Math.max(0, survey.heightAt(place));
    const beat = moving ? Math.sin(performance.now() / 70) : 0;
    const stride = place.heading === null ? 0 : beat;
    const gain = hour.current >= HOURS.arrives && hour.current <= HOURS.leaves ? (outing?.gain ?? 0) : 0;
    // It faces the fire in the evening, and otherwise the side from which it is first seen.
    const rest =
      moving && hour.current > HOURS.home ? Math.atan2(survey.camp.x - place.x, survey.camp.z - place.z) : 0.2;
    feet.current.position.set(place.x, y, place.z);
    body.current.position.y = gain > 0 ? Math.max(0, beat) * 0.08 : Math.abs(stride) * 0.03;
    body.current.rotation.set(gain < 0 ? 0.15 : -0.08, place.heading ?? rest, gain < 0 ? 0.2 + beat * 0.08 : 0, "YXZ");
    left.current.rotation.x = stride * 0.8;
    right.current.rotation.x = -stride * 0.8;
    crowns.set(id, new Vector3(place.x, y + (form === "guide" ? 0.97 : 0.8), place.z));
  }, -2);

  function click(event: ThreeEvent<MouseEvent>) {
    event.stopPropagation();
    if (event.delta < CLICK) onChoose();
  }

  return (
    <group ref={feet}>
      <group ref={body}>
        <Baked model={model} />
        <Baked ref={left} model={LEG} position={[0.052, 0.13, 0]} />
        <Baked ref={right} model={LEG} position={[-0.052, 0.13, 0]} />
        {form === "guide" && <Baked model={FLAME} position={TORCH} scale={0.5} bright />}
      </group>
      <Baked model={SHADOW} position-y={0.02} opacity={0.28} bright />
      {chosen && <Baked model={RING} position-y={0.05} bright />}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: not an element, and the roster does the same by keyboard */}
      <mesh visible={false} position-y={0.38} onClick={click}>
        <boxGeometry args={[0.5, 0.8, 0.45]} />
      </mesh>
    </group>
  );
}

function arc(start: Vector3, end: Vector3, colour: string): Model {
  const peak = start.clone().lerp(end, 0.5);
  peak.y += 0.85 + start.distanceTo(end) * 0.22;
  // Bowed to one side, so that an answer does not lie on top of it.
  peak.add(new Vector3(end.z - start.z, 0, start.x - end.x).setLength(0.3));
  const whole = new QuadraticBezierCurve3(start, peak, end);
  // It stops short of both heads, so that its point is not lost under a name tag.
  const gap = Math.min(0.3 / whole.getLength(), 0.2);
  const along = (share: number) => whole.getPointAt(gap + share * (1 - 2.6 * gap));
  const line = new CatmullRomCurve3(times(9, (step) => along(step / 8)));
  const shaft = new TubeGeometry(line, 24, 0.022, 5).toNonIndexed();
  return [{ solid: shaft, colour }, rod(colour, along(1).toArray(), whole.getPointAt(1 - gap).toArray(), 0.065, 0)];
}

type TellingsProps = Shared & { tellings: Schema["Hearsay"][]; errands: Errand[]; colours: Map<string, string> };

/** While the day plays they appear once all are home. When it is paused they join the figures where they stand. */
export function Tellings({ tellings, errands, colours, survey, hour, moving }: TellingsProps) {
  const mesh = useRef<Mesh>(null);
  const model = useMemo(() => {
    const ear = new Map<string, Vector3>();
    for (const errand of errands) {
      const place = whereabouts(errand, moving ? 1 : HOURS.noon);
      ear.set(errand.forager.id, new Vector3(place.x, survey.heightAt(place) + 0.55, place.z));
    }
    return tellings.map(({ teller, listener }): Model => {
      const [start, end] = [ear.get(teller), ear.get(listener)];
      return !!start && !!end && arc(start, end, lighter(colours.get(teller) ?? "#ffffff", 0.1));
    });
  }, [tellings, errands, colours, survey, moving]);
  useFrame(() => {
    if (mesh.current) mesh.current.visible = !moving || hour.current >= HOURS.home;
  });
  return <Baked ref={mesh} model={model} bright />;
}
