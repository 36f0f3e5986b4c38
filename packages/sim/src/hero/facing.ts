import { AIM_PITCH, limitNumber, type StepInput } from '@tidewake/schema/internal';
import { yawOf } from '../plane.ts';

/** A hero faces their aim, or the way they move when they do not aim, or else stays as they were. */
export function facing(yaw: number, aimX: number, aimZ: number, moveX: number, moveZ: number): number {
  if (aimX !== 0 || aimZ !== 0) return yawOf(aimX, aimZ);
  return moveX !== 0 || moveZ !== 0 ? yawOf(moveX, moveZ) : yaw;
}

/** The pitch goes as the yaw does: it is the aim's, or level for a hero who moves without aiming, or else stays. */
export function pitching(pitch: number, { aimX, aimZ, aimPitch, moveX, moveZ }: StepInput): number {
  if (aimX !== 0 || aimZ !== 0) return limitNumber(aimPitch, AIM_PITCH);
  return moveX !== 0 || moveZ !== 0 ? 0 : pitch;
}
