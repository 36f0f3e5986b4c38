import type { BakedMap } from '@tidewake/schema/internal';

/** Three points to a triangle, each as x, y and z, anticlockwise from the front. */
export type Triangles = ArrayLike<number>;

/** About a millimetre, and exact in a 32-bit float anywhere on a map. */
const STEPS_PER_UNIT = 1024;

/** Rounds points, shares those that are equal, and keeps only how each number differs from the last of its kind. */
export function packTriangles(lists: readonly Triangles[]): BakedMap['solids'] {
  const points: number[] = [];
  const corners: number[] = [];
  const byHash = new Map<number, number>();

  function indexOf(triangles: Triangles, at: number): number {
    const x = Math.round(triangles[at]! * STEPS_PER_UNIT) | 0;
    const y = Math.round(triangles[at + 1]! * STEPS_PER_UNIT) | 0;
    const z = Math.round(triangles[at + 2]! * STEPS_PER_UNIT) | 0;
    const hash = (Math.imul(Math.imul(x, 0x9e3779b1) + y, 0x85ebca6b) + z) & 0x3fffffff;
    const known = byHash.get(hash) ?? -1;
    // Two points with one hash are both kept, which costs only a few bytes.
    if (known >= 0 && points[3 * known] === x && points[3 * known + 1] === y && points[3 * known + 2] === z)
      return known;
    byHash.set(hash, points.length / 3);
    return points.push(x, y, z) / 3 - 1;
  }

  for (const triangles of lists) {
    for (let at = 0; at < triangles.length; at += 3) corners.push(indexOf(triangles, at));
  }
  return {
    vertices: points.map((value, index) => value - (index < 3 ? 0 : points[index - 3]!)),
    corners: corners.map((value, index) => value - (index < 1 ? 0 : corners[index - 1]!)),
  };
}

export function unpackTriangles({ vertices, corners }: BakedMap['solids']): {
  positions: Float32Array;
  indices: Uint32Array;
} {
  const positions = new Float32Array(vertices.length);
  vertices.forEach(
    (step, index) => (positions[index] = (index < 3 ? 0 : positions[index - 3]!) + step / STEPS_PER_UNIT),
  );
  let corner = 0;
  return {
    positions,
    indices: new Uint32Array(corners.length).map((_, index) => (corner += corners[index]!)),
  };
}
