import type { CameraRig } from '@tidewake/camera-core';
import type { Vec2 } from '@tidewake/schema';

const NORTH = { x: 0, z: -1 };

/** Which way home lies on screen, in radians clockwise from straight up. From behind the shoulder, up is ahead. */
export function homeBearing(view: CameraRig['view'], from: Vec2, home: Vec2): number {
  const up = view.kind === 'perspective' ? view.forward : NORTH;
  const [dx, dz] = [home.x - from.x, home.z - from.z];
  return Math.atan2(dz * up.x - dx * up.z, dx * up.x + dz * up.z);
}
