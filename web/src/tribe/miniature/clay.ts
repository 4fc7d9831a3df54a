// Models as data: coloured solids, grouped and moved, then baked into one geometry.

import {
  BoxGeometry,
  BufferGeometry,
  Color,
  CylinderGeometry,
  Euler,
  Float32BufferAttribute,
  IcosahedronGeometry,
  Matrix3,
  Matrix4,
  Quaternion,
  SphereGeometry,
  TorusGeometry,
  Vector3,
} from "three";

export type Triple = [number, number, number];
export type Model = { solid: BufferGeometry; colour: string } | { matrix: Matrix4; parts: Model } | Model[] | false;
type Size = number | Triple;

const UP = new Vector3(0, 1, 0);
const triple = (size: Size): Triple => (typeof size === "number" ? [size, size, size] : size);

export const at = (place: Triple, ...parts: Model[]): Model => ({
  matrix: new Matrix4().makeTranslation(...place),
  parts,
});
export const turned = (angles: Triple, ...parts: Model[]): Model => ({
  matrix: new Matrix4().makeRotationFromEuler(new Euler(...angles, "YXZ")),
  parts,
});
export const spun = (angle: number, ...parts: Model[]) => turned([0, angle, 0], ...parts);
export const leant = (angle: number, ...parts: Model[]) => turned([0, 0, angle], ...parts);
export const tipped = (angle: number, ...parts: Model[]) => turned([angle, 0, 0], ...parts);
export const scaled = (size: Size, ...parts: Model[]): Model => ({
  matrix: new Matrix4().makeScale(...triple(size)),
  parts,
});
export const paired = (...parts: Model[]): Model => [parts, scaled([-1, 1, 1], parts)];
/** Copies spaced evenly about the upright axis. */
export const around = (count: number, make: (index: number) => Model): Model =>
  Array.from({ length: count }, (_, index) => spun((2 * Math.PI * index) / count, make(index)));

function faceted(geometry: BufferGeometry) {
  const loose = geometry.index ? geometry.toNonIndexed() : geometry;
  loose.computeVertexNormals();
  return loose;
}

const solidOf =
  (solid: BufferGeometry) =>
  (colour: string, size: Size, place: Triple = [0, 0, 0]) =>
    at(place, scaled(size, { solid, colour }));

/** Smooth, for what is seen close up. A `bead` is the same with fewer faces. */
export const ball = solidOf(new SphereGeometry(1, 16, 11).toNonIndexed());
export const bead = solidOf(new SphereGeometry(1, 8, 5).toNonIndexed());
/** Faceted, for rock and foliage. A `lump` has more faces. */
export const chip = solidOf(faceted(new IcosahedronGeometry(1, 0)));
export const lump = solidOf(faceted(new IcosahedronGeometry(1, 1)));
export const block = solidOf(faceted(new BoxGeometry()));

/** Stands on the origin. With no `top` it is a cone. */
export const drum = (colour: string, bottom: number, top: number, height: number, sides = 7): Model => ({
  solid: faceted(new CylinderGeometry(top, bottom, height, sides).translate(0, height / 2, 0)),
  colour,
});

/** Lies flat. */
export const hoop = (colour: string, radius: number, thickness: number): Model => ({
  solid: new TorusGeometry(radius, thickness, 5, 16).rotateX(Math.PI / 2).toNonIndexed(),
  colour,
});

export function rod(colour: string, from: Triple, to: Triple, radius: number, tip = radius): Model {
  const span = new Vector3(...to).sub(new Vector3(...from));
  const turn = new Quaternion().setFromUnitVectors(UP, span.clone().normalize());
  const parts = drum(colour, radius, tip, span.length(), 6);
  return at(from, { matrix: new Matrix4().makeRotationFromQuaternion(turn), parts });
}

/** One face, whose corners run anticlockwise. */
export function facet(colour: string, ...corners: Triple[]): Model {
  const fan = corners.slice(2).flatMap((corner, index) => [corners[0] ?? [], corners[index + 1] ?? [], corner].flat());
  const solid = new BufferGeometry().setAttribute("position", new Float32BufferAttribute(fan, 3));
  return { solid: faceted(solid), colour };
}

export function bake(model: Model): BufferGeometry {
  const baked = { position: [] as number[], normal: [] as number[], color: [] as number[] };
  const point = new Vector3();

  function add(part: Model, matrix: Matrix4) {
    if (!part) return;
    if (Array.isArray(part)) {
      for (const each of part) add(each, matrix);
    } else if ("matrix" in part) {
      add(part.parts, matrix.clone().multiply(part.matrix));
    } else {
      const [positions, normals] = [part.solid.getAttribute("position"), part.solid.getAttribute("normal")];
      const [facing, { r, g, b }] = [new Matrix3().getNormalMatrix(matrix), new Color(part.colour)];
      // A mirror would turn the faces inside out, unless their corners are read backwards.
      const mirrored = matrix.determinant() < 0;
      for (let step = 0; step < positions.count; step++) {
        const index = mirrored ? positions.count - 1 - step : step;
        baked.position.push(...point.fromBufferAttribute(positions, index).applyMatrix4(matrix));
        baked.normal.push(...point.fromBufferAttribute(normals, index).applyNormalMatrix(facing));
        baked.color.push(r, g, b);
      }
    }
  }

  add(model, new Matrix4());
  const geometry = new BufferGeometry();
  for (const [name, values] of Object.entries(baked))
    geometry.setAttribute(name, new Float32BufferAttribute(values, 3));
  return geometry;
}
