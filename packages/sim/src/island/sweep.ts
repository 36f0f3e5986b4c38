import type { Vec3 } from '@tidewake/schema';
import type { Colliders } from './colliders.ts';
import type { HeightGrid } from './height-grid.ts';

const MIN_STEP = 0.05;
const MAX_STEPS = 4096;
const REFINEMENTS = 10;
const TOLERANCE = 1e-6;

/**
 * How far a sphere gets before it hits ground, scenery or water: 0 is `from`, and 1 is `to`.
 * One that starts in contact may still move away, so a hero under water or against a wall keeps their camera.
 */
export function sweepSphere(
  ground: HeightGrid,
  colliders: Colliders,
  from: Vec3,
  to: Vec3,
  radius: number,
  waterLevel: number,
): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const dz = to.z - from.z;
  const lowestY = Math.min(from.y, waterLevel + radius);
  const end = to.y < lowestY ? (lowestY - from.y) / dy : 1;
  const startGap = gapAt(ground, colliders, from.x, from.y, from.z, radius);
  if (startGap < -radius) return 0;
  const leastGap = Math.min(0, startGap) - TOLERANCE;

  const length = Math.sqrt(dx * dx + dy * dy + dz * dz) * end;
  const steps = Math.min(MAX_STEPS, Math.ceil(length / Math.max(MIN_STEP, radius / 2)));
  for (let step = 1; step <= steps; step++) {
    let blocked = (end * step) / steps;
    const gap = gapAt(
      ground,
      colliders,
      from.x + dx * blocked,
      from.y + dy * blocked,
      from.z + dz * blocked,
      radius,
    );
    if (gap >= leastGap) continue;

    let free = (end * (step - 1)) / steps;
    for (let refinement = 0; refinement < REFINEMENTS; refinement++) {
      const t = (free + blocked) / 2;
      if (gapAt(ground, colliders, from.x + dx * t, from.y + dy * t, from.z + dz * t, radius) >= leastGap)
        free = t;
      else blocked = t;
    }
    return free;
  }
  return end;
}

/** Negative when the sphere overlaps something. The ground is felt for at five points of its underside. */
function gapAt(
  ground: HeightGrid,
  colliders: Colliders,
  x: number,
  y: number,
  z: number,
  radius: number,
): number {
  const side = radius * Math.SQRT1_2;
  const beside = Math.max(
    ground.heightAt(x - side, z),
    ground.heightAt(x + side, z),
    ground.heightAt(x, z - side),
    ground.heightAt(x, z + side),
  );
  return Math.min(
    y - radius - ground.heightAt(x, z),
    y - side - beside,
    colliders.clearance(x, y, z, radius) - radius,
  );
}
