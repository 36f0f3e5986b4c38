// How a mover that has come a little way moves a hero aside.
import type { Vec3 } from '@tidewake/schema';
import type { HeroCollider } from '../../collision/hero-collider.ts';
import { lengthOf } from '../../plane.ts';
import { scratchPoint } from '../../scratch-point.ts';

/**
 * Of the hero's radius: how far movers may come between two shoves, and how far one shove may go. Together they are
 * less than the hero is wide, so no shove ends on the far side of anything, however thin it is.
 */
const LONGEST_APPROACH = 0.4;
const LONGEST_SHOVE = 1.4;
/** Of the hero's radius: how far aside to look for room, when pushing straight out finds none. */
const SIDESTEPS = [0.15, 0.4, 0.8, 1.3];

/** Sixteen directions, with no sine, which would differ between engines. */
export const SIDEWAYS: readonly Vec3[] = [0, 0.4142, 1, 2.4142].flatMap((slope) => {
  const x = 1 / lengthOf(1, slope);
  const z = slope * x;
  return [
    { x, y: 0, z },
    { x: -z, y: 0, z: x },
    { x: -x, y: 0, z: -z },
    { x: z, y: 0, z: -x },
  ];
});
export const UP: Vec3 = { x: 0, y: 1, z: 0 };
export const DOWN: Vec3 = { x: 0, y: -1, z: 0 };
const SIDESTEP_WAYS = [DOWN, ...SIDEWAYS];

/** How far movers may come between two shoves. For a flat hero, it is what the legs and the trunk each cover. */
export const longestApproach = ({ rules, longestRise }: HeroCollider): number =>
  Math.min(LONGEST_APPROACH * rules.radius, longestRise);

const trial = scratchPoint();
const best = scratchPoint();

export function copyPoint(from: Vec3, to: Vec3): Vec3 {
  to.x = from.x;
  to.y = from.y;
  to.z = from.z;
  return to;
}

/** Where feet would end if they were shoved to a place, or undefined if there is no room. The next call reuses it. */
export function shoved(body: HeroCollider, feet: Vec3, x: number, y: number, z: number): Vec3 | undefined {
  const fits = body.moveTo(copyPoint(feet, trial), x, y, z, LONGEST_SHOVE * body.rules.radius);
  // Terrain lifts feet by any height, which could take them through a ceiling.
  return fits && trial.y - feet.y < body.height ? trial : undefined;
}

/** Moves feet out of what has come into them: up on a floor, aside from a wall, or down from a ceiling. Gives false if it cannot. */
export function shove(body: HeroCollider, feet: Vec3): boolean {
  const { x, y, z } = feet;
  const straight = shoved(body, feet, x, y, z);
  if (straight) {
    copyPoint(straight, feet);
    return true;
  }
  for (const share of SIDESTEPS) if (sidestep(body, feet, share * body.rules.radius)) return true;
  return false;
}

/** Finds the way out from under a ceiling, or out of a wedge, where each wall pushes the hero into the other. */
function sidestep(body: HeroCollider, feet: Vec3, distance: number): boolean {
  const { x, y, z } = feet;
  const drop = Math.min(distance, body.longestRise);
  let least = Infinity;
  for (const way of SIDESTEP_WAYS) {
    const end = shoved(body, feet, x + way.x * distance, y + way.y * drop, z + way.z * distance);
    if (!end || lengthOf(end.x - x, end.z - z) >= least) continue;
    least = lengthOf(end.x - x, end.z - z);
    copyPoint(end, best);
  }
  if (least < Infinity) copyPoint(best, feet);
  return least < Infinity;
}
