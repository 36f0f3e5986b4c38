import { yawOf } from '../plane.ts';

/** A hero faces their aim, or the way they move when they do not aim, or else stays as they were. */
export function facing(yaw: number, aimX: number, aimZ: number, moveX: number, moveZ: number): number {
  if (aimX !== 0 || aimZ !== 0) return yawOf(aimX, aimZ);
  return moveX !== 0 || moveZ !== 0 ? yawOf(moveX, moveZ) : yaw;
}
