// Rigid poses. Only arithmetic and square roots, so that every engine gets the same bits.
import type { Vec3 } from '@tidewake/schema';
import type { Box3 } from 'three';
import { alikeOnEveryEngine } from '../collision/colliders.ts';
import { turnBetween } from '../plane.ts';
import { scratchPoint } from '../scratch-point.ts';

/** Where a mover's own frame is, and its rotation as a unit quaternion. */
export interface MoverPose extends Vec3 {
  qx: number;
  qy: number;
  qz: number;
  qw: number;
}

export const createPose = (): MoverPose => ({ x: 0, y: 0, z: 0, qx: 0, qy: 0, qz: 0, qw: 1 });

/** Takes a point from a mover's own frame to the map. `out` may be `point`. */
export function toWorld<Out extends Vec3>(pose: MoverPose, point: Vec3, out: Out): Out {
  rotate(pose, pose.qw, point.x, point.y, point.z, out);
  out.x += pose.x;
  out.y += pose.y;
  out.z += pose.z;
  return out;
}

/** Takes a point from the map to a mover's own frame. `out` may be `point`. */
export function toLocal<Out extends Vec3>(pose: MoverPose, point: Vec3, out: Out): Out {
  rotate(pose, -pose.qw, point.x - pose.x, point.y - pose.y, point.z - pose.z, out);
  return out;
}

function rotate({ qx, qy, qz }: MoverPose, qw: number, x: number, y: number, z: number, out: Vec3): void {
  const tx = 2 * (qy * z - qz * y);
  const ty = 2 * (qz * x - qx * z);
  const tz = 2 * (qx * y - qy * x);
  out.x = x + qw * tx + qy * tz - qz * ty;
  out.y = y + qw * ty + qz * tx - qx * tz;
  out.z = z + qw * tz + qx * ty - qy * tx;
}

/** Takes a pose from its parent's frame to the frame that the parent is in. */
export function attachTo(parent: MoverPose, pose: MoverPose): void {
  const { qx, qy, qz, qw } = pose;
  toWorld(parent, pose, pose);
  pose.qx = parent.qw * qx + parent.qx * qw + parent.qy * qz - parent.qz * qy;
  pose.qy = parent.qw * qy + parent.qy * qw + parent.qz * qx - parent.qx * qz;
  pose.qz = parent.qw * qz + parent.qz * qw + parent.qx * qy - parent.qy * qx;
  pose.qw = parent.qw * qw - parent.qx * qx - parent.qy * qy - parent.qz * qz;
}

/** The yaw by which a rider is turned between two poses, the short way round. */
export function turnOfPoses(from: MoverPose, to: MoverPose): number {
  const y = to.qy * from.qw - to.qw * from.qy + to.qx * from.qz - to.qz * from.qx;
  const w = to.qw * from.qw + to.qx * from.qx + to.qy * from.qy + to.qz * from.qz;
  return alikeOnEveryEngine(turnBetween(0, 2 * Math.atan2(y, w)));
}

const middle = scratchPoint();
const alongX = scratchPoint();
const alongY = scratchPoint();
const alongZ = scratchPoint();

/** The upright box round a box that is taken `toWorld` or `toLocal`. `out` may be `box`. */
export function moveBox(take: typeof toWorld, pose: MoverPose, { min, max }: Box3, out: Box3): Box3 {
  const qw = take === toWorld ? pose.qw : -pose.qw;
  middle.x = (min.x + max.x) / 2;
  middle.y = (min.y + max.y) / 2;
  middle.z = (min.z + max.z) / 2;
  rotate(pose, qw, max.x - middle.x, 0, 0, alongX);
  rotate(pose, qw, 0, max.y - middle.y, 0, alongY);
  rotate(pose, qw, 0, 0, max.z - middle.z, alongZ);
  const { x, y, z } = take(pose, middle, middle);
  const halfX = Math.abs(alongX.x) + Math.abs(alongY.x) + Math.abs(alongZ.x);
  const halfY = Math.abs(alongX.y) + Math.abs(alongY.y) + Math.abs(alongZ.y);
  const halfZ = Math.abs(alongX.z) + Math.abs(alongY.z) + Math.abs(alongZ.z);
  out.min.set(x - halfX, y - halfY, z - halfZ);
  out.max.set(x + halfX, y + halfY, z + halfZ);
  return out;
}

/** Whether a box comes within `reach` of an upright line from `low` to `high`, along each axis. */
export const isBoxNear = (
  { min, max }: Box3,
  x: number,
  z: number,
  reach: number,
  low: number,
  high: number,
): boolean =>
  min.x <= x + reach &&
  max.x >= x - reach &&
  min.z <= z + reach &&
  max.z >= z - reach &&
  min.y <= high &&
  max.y >= low;
