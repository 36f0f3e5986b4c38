import type { Vec3 } from '@tidewake/schema';
import type { GameMap } from './game-map.ts';

const STRIDE_UNITS = 0.5;
/** A line counts as touching a collider from this near, which bounds the number of strides along one. */
const TOUCH_UNITS = 0.02;
/** How far under a ceiling `pointAbove` stays. More than `TOUCH_UNITS`, so that a line can set off from there. */
const HEADROOM_UNITS = 0.05;

/** A ray cast: the share of a straight line that is clear of terrain and of all that is solid. 1 is all the way. */
export function clearShare(
  { solids, colliders, hasTerrain, heightAt }: GameMap,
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
    const overTerrain = hasTerrain ? y - heightAt(x, z) : Infinity;
    if (stride < TOUCH_UNITS || overTerrain < 0) return along / length;
    // Strides are shorter close to the terrain, so that none steps over the crest of a ridge.
    along += Math.min(stride, Math.max(TOUCH_UNITS, overTerrain));
  }
  return open / length;
}

/**
 * The point at this height above something's feet, or just under the ceiling if that is lower. Use it for an eye or a
 * muzzle: a tall creature's head may be in the room above, but the creature is not.
 */
export function pointAbove(map: GameMap, { x, y, z }: Vec3, height: number): Vec3 {
  // Whatever is as low as the legs is a floor or a step, and never a ceiling.
  const legs = map.body.longestRise;
  if (height <= legs) return { x, y: y + height, z };
  const [low, high] = [y + legs, y + height + HEADROOM_UNITS];
  const share = clearShare(map, { x, y: low, z }, { x, y: high, z });
  return { x, y: share === 1 ? y + height : low + share * (high - low) - HEADROOM_UNITS, z };
}

/** Whether nothing solid lies between two things, each taken at this height above its feet, as by `pointAbove`. */
export function canSee(map: GameMap, a: Vec3, aHeight: number, b: Vec3, bHeight: number): boolean {
  return clearShare(map, pointAbove(map, a, aHeight), pointAbove(map, b, bHeight)) === 1;
}
