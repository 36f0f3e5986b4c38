import type { Vec3 } from '@tidewake/schema';
import { SKIN } from '../collision/hero-collider.ts';
import { lengthOf } from '../plane.ts';
import type { Surroundings } from './footing.ts';
import type { GameMap } from '../map/game-map.ts';
import { scratchPoint } from '../scratch-point.ts';

/** Of the hero's radius. No stride then takes their middle as far as a wall that they were clear of. */
const LONGEST_STRIDE = 0.9;

const uphill = scratchPoint();

/** Moves feet over the ground plane: up steps and slopes, and sliding along walls and cliffs. It never lowers them. */
export function travel(feet: Vec3, dx: number, dz: number, { island: map, world }: Surroundings): void {
  const { radius, climbSpeed, runSpeed } = world.movement;
  const distance = lengthOf(dx, dz);
  const strides = Math.ceil(distance / (LONGEST_STRIDE * radius));
  const fastestRise = (distance / strides) * (climbSpeed / runSpeed);

  for (let count = 0; count < strides; count++) {
    let strideX = dx / strides;
    let strideZ = dz / strides;
    let rise = map.hasTerrain ? map.heightAt(feet.x + strideX, feet.z + strideZ) - feet.y : 0;
    if (rise > 0 && map.ground.slopeAt(feet.x + strideX, feet.z + strideZ, uphill) > map.body.steepest) {
      const into = Math.max(0, strideX * uphill.x + strideZ * uphill.z);
      strideX -= into * uphill.x;
      strideZ -= into * uphill.z;
      rise = 0;
    }
    const share = rise > fastestRise ? fastestRise / rise : 1;
    if (!stride(feet, strideX * share, strideZ * share, map)) return;
  }
}

function stride(feet: Vec3, dx: number, dz: number, { body, ground, hasTerrain }: GameMap): boolean {
  const { x, y, z } = feet;
  if (!body.moveTo(feet, x + dx, y, z + dz)) return false;
  const rise = hasTerrain && feet.y > y ? ground.heightAt(feet.x, feet.z) - y : 0;
  if (rise <= 0) return true;
  const isWalkable =
    rise <= body.steepest * lengthOf(feet.x - x, feet.z - z) + SKIN &&
    (rise <= SKIN || ground.slopeAt(feet.x, feet.z, uphill) <= body.steepest);
  if (!isWalkable) Object.assign(feet, { x, y, z });
  return isWalkable;
}
