import type { Motion, StepInput, Vec2, World } from '@tidewake/schema';
import type { Island } from '../island/index.ts';

/** Runs the features' predicted rules for one step of one hero, and gives the factor on their running speed. */
export type FeatureStep = (motion: Motion, input: StepInput, around: Surroundings) => number;

/** The world as it is during one step. */
export interface Surroundings {
  world: World;
  island: Island;
  /** `NO_WATER` on a dry map. */
  waterLevel: number;
  featureStep?: FeatureStep;
}

/** The height at which feet come to rest: the ground, or treading water where that is too deep to stand in. */
export function footingAt({ island, waterLevel }: Surroundings, x: number, z: number): number {
  const ground = island.heightAt(x, z);
  return island.water ? Math.max(ground, waterLevel - island.water.wadeDepth) : ground;
}

/** Negative on ground that stands above the water. */
export function depthAt(
  { island, waterLevel }: Pick<Surroundings, 'island' | 'waterLevel'>,
  { x, z }: Vec2,
): number {
  return waterLevel - island.heightAt(x, z);
}

/** From 0 on dry ground to 1 where the water is too deep to wade. */
export function wadingAt(around: Pick<Surroundings, 'island' | 'waterLevel'>, at: Vec2): number {
  const { water } = around.island;
  return water ? Math.min(1, Math.max(0, depthAt(around, at) / water.wadeDepth)) : 0;
}
