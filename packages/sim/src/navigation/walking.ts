// Walking with no jump and no fall, by the hero's own rules.
import type { Vec3 } from '@tidewake/schema';
import type { Surroundings } from '../hero/footing.ts';
import { isOnCliff } from '../hero/rise-and-fall.ts';
import { travel } from '../hero/travel.ts';
import { groundDistance, lengthOf } from '../plane.ts';
import { withoutLoops } from './drives.ts';

/** Of a step: the drop that still counts as stairs. */
const LONGEST_DROP = 1.5;
const ARRIVED_UNITS = 0.02;
/** Of a stride. A walker who gains less is stuck. */
const LEAST_PROGRESS = 0.25;

/**
 * Moves feet as a hero's would move, up and down steps and along walls and gates. A move that would end in a fall is
 * not made. Movers on a loop are left to `yieldToMovers`.
 */
export function walkOnFloor(feet: Vec3, dx: number, dz: number, around: Surroundings): void {
  const map = withoutLoops(around.island);
  const { body } = map;
  const { x, y, z } = feet;
  travel(
    feet,
    dx,
    dz,
    map === around.island ? around : { world: around.world, island: map, waterLevel: around.waterLevel },
  );
  const isOnTerrain = map.hasTerrain && y <= map.heightAt(x, z) + ARRIVED_UNITS;
  const slope = isOnTerrain ? body.steepest : body.flank;
  const drop = Math.max(LONGEST_DROP * body.stepHeight, slope * lengthOf(dx, dz) + ARRIVED_UNITS);
  const floor = body.footing(feet.x, feet.y, feet.z, drop + feet.y - y);
  if (y - floor > drop || isOnCliff(map, feet.x, floor, feet.z)) Object.assign(feet, { x, y, z });
  else feet.y = floor;
}

export interface Gait {
  /** The length of a stride, in a hero's radii. */
  strideRadii?: number;
  /** Asked after each stride, with how much of it was lost to walls. */
  isAllowed?: (feet: Vec3, lostUnits: number, around: Surroundings) => boolean;
}

/** Whether a walker who heads straight for a place gets there. */
export function canWalk(
  from: Vec3,
  to: Vec3,
  around: Surroundings,
  { strideRadii = 0.5, isAllowed }: Gait = {},
): boolean {
  const feet = { x: from.x, y: from.y, z: from.z };
  for (let left = groundDistance(feet, to); left > ARRIVED_UNITS;) {
    const stride = Math.min(left, strideRadii * around.world.movement.radius);
    walkOnFloor(feet, ((to.x - feet.x) * stride) / left, ((to.z - feet.z) * stride) / left, around);
    const progress = left - groundDistance(feet, to);
    if (progress < LEAST_PROGRESS * stride || isAllowed?.(feet, stride - progress, around) === false)
      return false;
    left -= progress;
  }
  return Math.abs(feet.y - to.y) <= around.island.body.stepHeight / 2 + ARRIVED_UNITS;
}

/** Whether there is floor right under feet. A hero can also stand with their middle past an edge. */
export const isOverFloor = ({ x, y, z }: Vec3, { island: map }: Surroundings): boolean =>
  y - (map.floorBelow(x, y, z) ?? -Infinity) <= map.body.stepHeight;
