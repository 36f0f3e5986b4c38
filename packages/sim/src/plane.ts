// Distances and directions on the ground plane.
import type { Vec2 } from '@tidewake/schema';

/** Engines round `Math.hypot` differently, and `Math.sqrt` alike. */
export const lengthOf = (x: number, z: number): number => Math.sqrt(x * x + z * z);

export const groundDistance = (a: Vec2, b: Vec2): number => lengthOf(a.x - b.x, a.z - b.z);

/** Yaw 0 faces +X, and a quarter turn faces −Z. */
export const yawOf = (x: number, z: number): number => Math.atan2(-z, x);

export const yawToward = (from: Vec2, to: Vec2): number => yawOf(to.x - from.x, to.z - from.z);

export const pointAhead = ({ x, z }: Vec2, yaw: number, distance: number): Vec2 => ({
  x: x + Math.cos(yaw) * distance,
  z: z - Math.sin(yaw) * distance,
});

/** The turn from one yaw to another, the short way round. */
export function turnBetween(from: number, to: number): number {
  const turn = to - from;
  return turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
}
