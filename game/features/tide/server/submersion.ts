import { stepsIn } from '@tidewake/sim';
import type { TideRules } from '../shared.ts';

export interface Swimmer {
  submergedSteps: number;
}

/** Takes one step of a hero's time out of their depth, and says whether the sea now takes them. */
export function stepSubmersion(swimmer: Swimmer, alive: boolean, depth: number, rules: TideRules): boolean {
  // The fallen are left to respawn, or one fall would be two cuts.
  swimmer.submergedSteps = alive && depth > rules.sweepDepth ? swimmer.submergedSteps + 1 : 0;
  if (swimmer.submergedSteps < stepsIn(rules.sweepAfterSeconds)) return false;
  swimmer.submergedSteps = 0;
  return true;
}

/**
 * Whether the sea has a hero who is out of their depth: the flood has come over them, or they have waded out for too
 * long to get back in time.
 */
export function isCaught({ submergedSteps }: Swimmer, depthAtLowWater: number, rules: TideRules): boolean {
  if (submergedSteps === 0) return false;
  return depthAtLowWater <= rules.sweepDepth || 2 * submergedSteps > stepsIn(rules.sweepAfterSeconds);
}
