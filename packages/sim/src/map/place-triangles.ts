import type { Vec3 } from '@tidewake/schema';
import { Vector3, type Matrix4 } from 'three';
import type { Triangles } from '../collision/pack-triangles.ts';

/** A pose can say twice this, and a 32-bit float still tells millimetres apart. */
export const FARTHEST_SOLID = 4000;

/** Scales triangles, turns them anticlockwise from above, and moves their origin to a point. */
export function placeTriangles(
  triangles: Triangles,
  { x, y, z, yaw = 0, scale = 1 }: Vec3 & { yaw?: number; scale?: number },
): Float32Array {
  const [cos, sin] = [Math.cos(yaw) * scale, Math.sin(yaw) * scale];
  const placed = new Float32Array(triangles.length);
  for (let at = 0; at < placed.length; at += 3) {
    placed[at] = x + triangles[at]! * cos + triangles[at + 2]! * sin;
    placed[at + 1] = y + triangles[at + 1]! * scale;
    placed[at + 2] = z + triangles[at + 2]! * cos - triangles[at]! * sin;
  }
  return placed;
}

/** Applies a matrix to triangles. They keep their fronts, even if it mirrors them. */
export function transformTriangles(triangles: Triangles, matrix: Matrix4): Float32Array {
  const placed = new Float32Array(triangles.length);
  const isMirrored = matrix.determinant() < 0;
  const point = new Vector3();
  for (let at = 0; at < placed.length; at += 3)
    point
      .fromArray(triangles, isMirrored ? placed.length - 3 - at : at)
      .applyMatrix4(matrix)
      .toArray(placed, at);
  return placed;
}

/** The least and the most along each axis. */
export function boundsOf(triangles: Triangles): { min: number[]; max: number[] } {
  const [min, max] = [
    [Infinity, Infinity, Infinity],
    [-Infinity, -Infinity, -Infinity],
  ];
  for (let at = 0; at < triangles.length; at++) {
    min[at % 3] = Math.min(min[at % 3]!, triangles[at]!);
    max[at % 3] = Math.max(max[at % 3]!, triangles[at]!);
  }
  return { min, max };
}
