// Distances and directions on the ground plane.
import type { Place, Vec2 } from '@tidewake/schema';

/** The length of (x, z). Use it in predicted code: `Math.hypot` rounds differently from one browser to the next. */
export const lengthOf = (x: number, z: number): number => Math.sqrt(x * x + z * z);

/** The distance between two points as seen from above. It ignores height, and which map they are on. */
export const groundDistance = (a: Vec2, b: Vec2): number => lengthOf(a.x - b.x, a.z - b.z);

/** A jump's height, and less than any floor is above another. */
const ONE_FLOOR_UNITS = 1.7;

/** Whether two things are on one map and one floor, and at most this far apart over the ground. */
export const isWithin = (units: number, a: Place, b: Place): boolean =>
  (a.map ?? 0) === (b.map ?? 0) &&
  groundDistance(a, b) <= units &&
  Math.abs(a.y - b.y) <= Math.max(ONE_FLOOR_UNITS, units);

/** The yaw of a direction, in radians. Yaw 0 faces +X, and a quarter turn faces −Z. */
export const yawOf = (x: number, z: number): number => Math.atan2(-z, x);

/** Between −π and π, and rounded as on the wire. */
export const yawOfDegrees = (degrees: number): number =>
  Math.fround(turnBetween(0, (degrees * Math.PI) / 180));

/** The yaw that faces from one point to another, in radians. */
export const yawToward = (from: Vec2, to: Vec2): number => yawOf(to.x - from.x, to.z - from.z);

/** The point that lies `distance` units from another, along a yaw in radians. */
export const pointAhead = ({ x, z }: Vec2, yaw: number, distance: number): Vec2 => ({
  x: x + Math.cos(yaw) * distance,
  z: z - Math.sin(yaw) * distance,
});

/** The turn from one yaw to another, the short way round. */
export function turnBetween(from: number, to: number): number {
  const turn = to - from;
  return turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
}
