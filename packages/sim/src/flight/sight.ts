import type { Vec3 } from '@tidewake/schema';
import type { Island } from '../island/index.ts';

const STRIDE_UNITS = 0.5;
/** A line counts as touching a collider from this near, which bounds the number of strides along one. */
const TOUCH_UNITS = 0.02;

/** How much of a straight line is clear of terrain, colliders and triangles, from 0 to 1. */
export function clearShare(
  { solids, colliders, hasTerrain, heightAt }: Island,
  from: Vec3,
  to: Vec3,
): number {
  const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2 + (to.z - from.z) ** 2);
  if (length === 0) return 1;
  const direction = { x: (to.x - from.x) / length, y: (to.y - from.y) / length, z: (to.z - from.z) / length };
  const open = solids.raycast(from, direction, length)?.distance ?? length;
  for (let along = 0; along < open;) {
    const [x, y, z] = [
      from.x + direction.x * along,
      from.y + direction.y * along,
      from.z + direction.z * along,
    ];
    // Nothing is nearer than its clearance, so no stride of that length can pass through it.
    const stride = colliders.clearance(x, y, z, STRIDE_UNITS);
    if (stride < TOUCH_UNITS || (hasTerrain && y < heightAt(x, z))) return along / length;
    along += stride;
  }
  return open / length;
}

/** Whether nothing solid lies between two things, each taken at this height above its feet. */
export function canSee(map: Island, a: Vec3, aHeight: number, b: Vec3, bHeight: number): boolean {
  return clearShare(map, { x: a.x, y: a.y + aHeight, z: a.z }, { x: b.x, y: b.y + bHeight, z: b.z }) === 1;
}
