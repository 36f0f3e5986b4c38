import type { Vec3 } from '@tidewake/schema';
import type { Obstacles } from './hero-collider.ts';
import type { HeightGrid } from './height-grid.ts';

const MIN_STEP = 0.05;
const MAX_STEPS = 4096;
const REFINEMENTS = 10;
const TOLERANCE = 1e-6;

/**
 * How far a sphere gets before it hits something solid or the water: 0 is `from`, and 1 is `to`.
 * One that starts in contact may still move away, so a hero under water or against a wall keeps their camera.
 */
export function sweepSphere(
  obstacles: Obstacles,
  from: Vec3,
  to: Vec3,
  radius: number,
  waterLevel: number,
): number {
  const { terrain, colliders, solids } = obstacles;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const dz = to.z - from.z;
  const lowestY = Math.min(from.y, waterLevel + radius);
  const end = to.y < lowestY ? (lowestY - from.y) / dy : 1;

  // A triangle has no inside, so the sphere must stay a step clear of it to be sure of not crossing it.
  const stepLength = Math.max(MIN_STEP, radius / 2);
  const fromSolids = Math.max(radius, stepLength);
  const startClearance = solids.clearance(from.x, from.y, from.z, fromSolids);
  const startGap = gapAt(0);
  if (startGap < -radius || startClearance <= stepLength / 2) return 0;
  const leastGap = Math.min(0, startGap) - TOLERANCE;

  /** Negative when the sphere overlaps terrain or a collider. */
  function gapAt(share: number): number {
    const x = from.x + dx * share;
    const y = from.y + dy * share;
    const z = from.z + dz * share;
    return Math.min(
      terrain ? gapOver(terrain, x, y, z, radius) : Infinity,
      colliders.clearance(x, y, z, radius) - radius,
    );
  }
  const isFree = (share: number): boolean =>
    gapAt(share) >= leastGap &&
    solids.clearance(from.x + dx * share, from.y + dy * share, from.z + dz * share, fromSolids) >=
      startClearance - TOLERANCE;

  const length = Math.sqrt(dx * dx + dy * dy + dz * dz) * end;
  const steps = Math.min(MAX_STEPS, Math.ceil(length / stepLength));
  for (let step = 1; step <= steps; step++) {
    let blocked = (end * step) / steps;
    if (isFree(blocked)) continue;

    let free = (end * (step - 1)) / steps;
    for (let refinement = 0; refinement < REFINEMENTS; refinement++) {
      const middle = (free + blocked) / 2;
      if (isFree(middle)) free = middle;
      else blocked = middle;
    }
    return free;
  }
  return end;
}

/** The terrain is felt for at five points of the sphere's underside. */
function gapOver(terrain: HeightGrid, x: number, y: number, z: number, radius: number): number {
  const side = radius * Math.SQRT1_2;
  const beside = Math.max(
    terrain.heightAt(x - side, z),
    terrain.heightAt(x + side, z),
    terrain.heightAt(x, z - side),
    terrain.heightAt(x, z + side),
  );
  return Math.min(y - radius - terrain.heightAt(x, z), y - side - beside);
}
