import type { Vec3 } from '@tidewake/schema';
import { clearShare, floorUnder, groundDistance, lengthOf, pointAbove, type GameMap } from '@tidewake/sim';

export const REACH_UNITS = 1.8;
/** Of a thing, from the hero's floor: it may be down a step, or up on a wall. */
const HEIGHTS = { lowest: -0.75, highest: 2 };
/** A hero who is no higher than this above a floor reaches as if they stood on it, so a jump changes nothing. */
const JUMP_UNITS = 1.2;
const EYE_HEIGHT = 1.5;
/** A thing that hangs on a wall may be sunk this deep in it. */
const SUNK_UNITS = 0.08;

/** Whether a hero is beside a thing and on its floor, with no wall between them. */
export function canReach(map: GameMap, hero: Vec3, thing: Vec3, units = REACH_UNITS): boolean {
  if (groundDistance(hero, thing) > units) return false;
  const floor = Math.max(floorUnder(map, hero), hero.y - JUMP_UNITS);
  if (thing.y < floor + HEIGHTS.lowest || thing.y > floor + HEIGHTS.highest) return false;

  const eye = pointAbove(map, { x: hero.x, y: floor, z: hero.z }, EYE_HEIGHT);
  function isInSight(y: number): boolean {
    const length = lengthOf(groundDistance(eye, thing), y - eye.y);
    return (1 - clearShare(map, eye, { x: thing.x, y, z: thing.z })) * length <= SUNK_UNITS;
  }
  // A thing may be inside a solid mesh of its own, such as a chest. Then it is enough to see over that.
  return isInSight(thing.y + SUNK_UNITS) || (eye.y > thing.y && isInSight(eye.y));
}
