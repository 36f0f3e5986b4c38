import type { Vec3 } from '@tidewake/schema';
import { SKIN } from '../collision/hero-collider.ts';
import type { Surroundings } from './footing.ts';
import type { GameMap } from '../map/game-map.ts';
import { scratchPoint } from '../scratch-point.ts';

/** A slide that loses less height than this has come to rest. */
const LEAST_SLIDE = 1e-4;

const uphill = scratchPoint();

/** Whether feet at this height would be on terrain that is too steep to stand on. */
export function isOnCliff({ hasTerrain, ground, body }: GameMap, x: number, y: number, z: number): boolean {
  return hasTerrain && ground.slopeAt(x, z, uphill) > body.steepest && y <= ground.heightAt(x, z) + SKIN;
}

/** Raises feet to a height. Gives false if a ceiling stops them first. */
export function riseTo(feet: Vec3, y: number, { island: { body }, world }: Surroundings): boolean {
  while (feet.y < y) {
    const next = feet.y > body.top ? y : Math.min(y, feet.y + body.longestRise);
    // A head that only clips an edge slips past it.
    if (!body.moveTo(feet, feet.x, next, feet.z, world.movement.radius / 2)) return false;
  }
  return true;
}

/** Lowers feet to a height, sliding off what is too steep. Gives false if they come to rest first. */
export function fallTo(feet: Vec3, y: number, { island: map, world }: Surroundings): boolean {
  const { body, ground } = map;
  while (feet.y > y) {
    const { x: fromX, y: fromY, z: fromZ } = feet;
    const next = Math.max(y, Math.min(body.top, fromY - body.longestRise));
    let slide = 0;
    if (isOnCliff(map, fromX, next, fromZ)) {
      const depth = ground.heightAt(fromX, fromZ) - next;
      slide = Math.min(world.movement.radius, Math.max(0, depth) / ground.slopeAt(fromX, fromZ, uphill));
    }
    // A hero who is wedged between steep faces counts as standing, and so can jump out.
    if (!body.moveTo(feet, fromX - uphill.x * slide, next, fromZ - uphill.z * slide)) return false;
    if (feet.y === next) continue;
    if (!isOnCliff(map, feet.x, feet.y, feet.z)) return false;
    if (feet.y < fromY - LEAST_SLIDE) return true;
    Object.assign(feet, { x: fromX, y: fromY, z: fromZ });
    return false;
  }
  return true;
}
