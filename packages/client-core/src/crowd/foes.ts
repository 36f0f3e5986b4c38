import type { Vec2 } from '@tidewake/schema';
import { groundDistance } from '@tidewake/sim';

/** Half the width of a hero and a foe together, as the eye sees them. */
const COVERED_RADIANS = 0.24;

/** Whether, from behind the shoulder, the hero stands between the eye and the foe. */
export function hides(eye: Vec2, hero: Vec2, foe: Vec2): boolean {
  const [heroX, heroZ, foeX, foeZ] = [hero.x - eye.x, hero.z - eye.z, foe.x - eye.x, foe.z - eye.z];
  const apart = Math.atan2(heroX * foeZ - heroZ * foeX, heroX * foeX + heroZ * foeZ);
  return Math.abs(apart) < COVERED_RADIANS && groundDistance(eye, foe) > groundDistance(eye, hero);
}
