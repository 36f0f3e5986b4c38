import type { TideRules } from '../shared.ts';
import type { Tide } from './clock.ts';

/** In the last seconds of low water, and while the sea rises. */
export function isFloodComing({ phase, held, secondsLeft }: Tide, rules: TideRules): boolean {
  return !held && (phase === 'rising' || (phase === 'low' && secondsLeft <= rules.warningSeconds));
}

/** Whether it is a good time to go out on the flats. */
export function isTideOut(tide: Tide, rules: TideRules): boolean {
  return tide.phase !== 'high' && !isFloodComing(tide, rules);
}

/** Whether the tide takes a hero who leaves the game on ground of this height, at once or by the time they return. */
export function isRiskyToLeave(groundY: number, tide: Tide, rules: TideRules): boolean {
  return rules.highLevel - groundY > rules.sweepDepth || (tide.phase === 'rising' && tide.level > groundY);
}

/** What threatens a hero on ground of this height: water that is too deep now, or water that soon will be. */
export function dangerAt(groundY: number, tide: Tide, rules: TideRules): 'deep' | 'flood' | undefined {
  if (tide.level - groundY > rules.sweepDepth) return 'deep';
  if (isFloodComing(tide, rules) && rules.highLevel - groundY > rules.sweepDepth) return 'flood';
  return undefined;
}
