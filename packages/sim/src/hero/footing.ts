import type { Vec2, World } from '@tidewake/schema';
import type { Island } from '../island/index.ts';
import { groundDistance } from '../plane.ts';

/** The world as it is during one step. */
export interface Surroundings {
  world: World;
  island: Island;
  waterLevel: number;
}

/** The height at which feet come to rest: the ground, or treading water where that is too deep to stand in. */
export function footingAt({ world, island, waterLevel }: Surroundings, x: number, z: number): number {
  return Math.max(island.heightAt(x, z), waterLevel - world.tide.sweepDepth);
}

/** Negative on ground that stands above the water. */
export function depthAt({ island, waterLevel }: Surroundings, { x, z }: Vec2): number {
  return waterLevel - island.heightAt(x, z);
}

export function isInCamp({ island, world }: Surroundings, at: Vec2): boolean {
  return groundDistance(at, island.home) <= world.vitals.campRadius;
}
