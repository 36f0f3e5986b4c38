// A rider's place relative to their mover, for pictures, lag compensation and saves. No step depends on it.
import type { Vec3 } from '@tidewake/schema';
import { turnBetween } from '../plane.ts';
import type { Mover } from './mover.ts';
import { createPose, toLocal, toWorld, type MoverPose } from './pose.ts';
import type { Switches } from './switches.ts';

/** A place, and the way that someone there faces. */
export interface Bearing extends Vec3 {
  yaw: number;
}

const pose = createPose();
const NOT_MOVED = createPose();

const poseOf = (mover: Mover | undefined, tick: number, switches: Switches): MoverPose =>
  mover?.poseAt(tick, switches, pose) ?? NOT_MOVED;
const headingOf = ({ qy, qw }: MoverPose): number => 2 * Math.atan2(qy, qw);

/** From the map into a mover's own frame. With no mover, it is a copy. `out` may be `at`. */
export function toMoverFrame<Out extends Bearing>(
  mover: Mover | undefined,
  tick: number,
  switches: Switches,
  at: Bearing,
  out: Out,
): Out {
  const frame = poseOf(mover, tick, switches);
  out.yaw = turnBetween(headingOf(frame), at.yaw);
  return toLocal(frame, at, out);
}

/** From a mover's own frame into the map. With no mover, it is a copy. `out` may be `at`. */
export function fromMoverFrame<Out extends Bearing>(
  mover: Mover | undefined,
  tick: number,
  switches: Switches,
  at: Bearing,
  out: Out,
): Out {
  const frame = poseOf(mover, tick, switches);
  out.yaw = turnBetween(-headingOf(frame), at.yaw);
  return toWorld(frame, at, out);
}

/** Turns a direction or a velocity from a mover's own axes to the map's, in place. */
export function turnFromMoverFrame(
  mover: Mover | undefined,
  tick: number,
  switches: Switches,
  vector: Vec3,
): void {
  if (!mover) return;
  mover.poseAt(tick, switches, pose);
  pose.x = pose.y = pose.z = 0;
  toWorld(pose, vector, vector);
}

export const createBearing = (): Bearing => ({ x: 0, y: 0, z: 0, yaw: 0 });
