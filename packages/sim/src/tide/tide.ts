import type { TideMode, TideRules } from '@tidewake/schema';

export type TidePhase = 'low' | 'rising' | 'high' | 'falling';

export interface Tide {
  level: number;
  phase: TidePhase;
  /** Until the next phase. */
  secondsLeft: number;
  /** A dev command is holding the water still. */
  held: boolean;
}

const PHASES = [
  { phase: 'low', length: 'lowSeconds', from: 0, to: 0 },
  { phase: 'rising', length: 'risingSeconds', from: 0, to: 1 },
  { phase: 'high', length: 'highSeconds', from: 1, to: 1 },
  { phase: 'falling', length: 'fallingSeconds', from: 1, to: 0 },
] as const;

export const tideCycleSeconds = (rules: TideRules): number =>
  rules.lowSeconds + rules.risingSeconds + rules.highSeconds + rules.fallingSeconds;

/** The tide at a time on the room's clock, which starts at low water. */
export function tideAt(roomSeconds: number, rules: TideRules, mode: TideMode = 'auto'): Tide {
  if (mode !== 'auto') {
    return { level: rules[`${mode}Level`], phase: mode, secondsLeft: rules[`${mode}Seconds`], held: true };
  }
  let seconds = Math.max(0, roomSeconds) % tideCycleSeconds(rules);
  for (const { phase, length, from, to } of PHASES) {
    if (seconds < rules[length]) {
      const t = seconds / rules[length];
      const fullness = from + (to - from) * t * t * (3 - 2 * t);
      const level = rules.lowLevel + (rules.highLevel - rules.lowLevel) * fullness;
      return { level, phase, secondsLeft: rules[length] - seconds, held: false };
    }
    seconds -= rules[length];
  }
  // Rounding left the time a hair past the end of the cycle.
  return tideAt(0, rules);
}
