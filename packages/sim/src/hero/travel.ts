import type { Vec3 } from '@tidewake/schema';
import { lengthOf } from '../plane.ts';
import { footingAt, type Surroundings } from './footing.ts';

/** Moves feet over the ground plane, sliding round what is solid and slowing on what is steep. Height is left alone. */
export function travel(feet: Vec3, dx: number, dz: number, around: Surroundings): void {
  const { radius, climbSpeed, runSpeed } = around.world.movement;
  const distance = lengthOf(dx, dz);
  // No stride is longer than the hero's radius, so that a dash cannot skip over a thin wall.
  const strides = Math.ceil(distance / radius);
  const steepestRise = (distance / strides) * (climbSpeed / runSpeed);

  for (let stride = 0; stride < strides; stride++) {
    const { x, z } = feet;
    const rise =
      footingAt(around, x + dx / strides, z + dz / strides) - Math.max(feet.y, footingAt(around, x, z));
    const share = (rise > steepestRise ? steepestRise / rise : 1) / strides;
    feet.x += dx * share;
    feet.z += dz * share;

    const wedged = around.island.pushOut(feet, radius) && !around.island.isClear(feet.x, feet.z, radius);
    if (wedged) {
      feet.x = x;
      feet.z = z;
      return;
    }
  }
}
