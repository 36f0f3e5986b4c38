/** A point or a direction, with Y up. three.js's `Vector3` is one. */
export type Vec3 = { x: number; y: number; z: number };

/**
 * A vector to overwrite every frame. Its keys are in an unusual order on purpose: V8 gives all `{ x, y, z }`
 * literals one shape, and once any of them has held something other than a number, every write allocates.
 */
export function createVec3(): Vec3 {
  return { z: 0, y: 0, x: 0 };
}

export function distanceBetween(a: Vec3, b: Vec3): number {
  return Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

export function copyVec3(from: Vec3, to: Vec3): void {
  to.x = from.x;
  to.y = from.y;
  to.z = from.z;
}
