/** Yaw 0 faces +X, and a quarter turn faces −Z. */
export const yawOf = (x: number, z: number): number => Math.atan2(-z, x);

/** The turn from one yaw to another, the short way round. */
export function turnBetween(from: number, to: number): number {
  const turn = to - from;
  return turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI));
}

/** A hero faces their aim, or the way they move when they do not aim, or else stays as they were. */
export function facing(yaw: number, aimX: number, aimZ: number, moveX: number, moveZ: number): number {
  if (aimX !== 0 || aimZ !== 0) return yawOf(aimX, aimZ);
  return moveX !== 0 || moveZ !== 0 ? yawOf(moveX, moveZ) : yaw;
}
