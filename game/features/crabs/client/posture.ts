import { MathUtils } from 'three';
import { DEAD_SECONDS, EMERGE_SECONDS, type CreatureMode } from '../../creatures/shared.ts';
import type { CrabRules } from '../shared.ts';

/** How a crab holds itself, in units and radians. */
export interface Posture {
  height: number;
  /** Nose up. */
  rear: number;
  roll: number;
  lunge: number;
  size: number;
  /** 0 with the claws before the face, 1 with them high and wide, −1 with them thrust out. */
  raise: number;
  gape: number;
  /** How hard the legs work, 0 to 1. */
  scurry: number;
}

const BURIED_UNITS = 1;
const SNAP_SECONDS = 0.07;
const FLIP_SECONDS = 0.35;

const { smoothstep, lerp } = MathUtils;

/** `seconds` is the time in this mode, and `clock` any time that differs from crab to crab. */
export function postureOf(
  mode: CreatureMode,
  seconds: number,
  clock: number,
  speed: number,
  rules: CrabRules,
): Posture {
  const scurry = Math.min(1, (2 * speed) / rules.runSpeed);
  const snipping = Math.max(0, Math.sin(clock * 1.3) - 0.6) * 2.5;
  const posture: Posture = {
    height: Math.sin(clock * 3) * 0.015 + Math.abs(Math.sin(clock * 18)) * 0.04 * scurry,
    rear: 0.15,
    roll: Math.sin(clock * 18) * 0.06 * scurry,
    lunge: 0,
    size: 1,
    raise: 0.3 * Math.max(scurry, snipping),
    gape: 0.12 + 0.25 * Math.max(scurry, snipping) * (1 + Math.sin(clock * 16)) * 0.5,
    scurry,
  };

  if (mode === 'emerging' || mode === 'leaving') {
    const done = smoothstep(seconds, 0, EMERGE_SECONDS);
    const height = -BURIED_UNITS * (mode === 'emerging' ? 1 - done : done);
    return { ...posture, height, roll: Math.sin(clock * 30) * 0.15, raise: 0.6, scurry: 1 };
  }
  if (mode === 'windingUp') {
    const up = smoothstep(seconds, 0, rules.windUpSeconds * 0.45);
    const roll = Math.sin(clock * 60) * 0.05 * up;
    return {
      ...posture,
      height: 0.16 * up,
      rear: 0.15 + 0.25 * up,
      roll,
      lunge: -0.15 * up,
      raise: up,
      gape: 0.42 * up,
    };
  }
  if (mode === 'recovering') {
    const snapped = smoothstep(seconds, 0, SNAP_SECONDS);
    const spent = 1 - smoothstep(seconds, rules.recoverSeconds * 0.3, rules.recoverSeconds);
    const raise = lerp(1, -spent, snapped);
    return {
      ...posture,
      rear: lerp(0.4, 0.15 - 0.2 * spent, snapped),
      lunge: 0.4 * snapped * spent,
      raise,
      gape: 0,
    };
  }
  if (mode === 'dead') {
    const flipped = Math.min(1, seconds / FLIP_SECONDS);
    const size = 1 - smoothstep(seconds, DEAD_SECONDS * 0.7, DEAD_SECONDS * 0.95);
    const height = Math.sin(flipped * Math.PI) * 0.8;
    return { ...posture, height, rear: 0, roll: flipped * Math.PI, size, raise: 0, gape: 0.4, scurry: 0.6 };
  }
  return posture;
}
