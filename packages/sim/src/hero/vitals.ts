import type { Life, VitalsRules } from '@tidewake/schema/internal';
import { stepsIn } from './steps.ts';

export interface Vitals {
  /** A downed hero can be revived by a friend. A dead one waits to respawn. */
  life: Life;
  /** From 0 to `vitals.maxHealth` in `world.json`. */
  health: number;
  /** Until being downed or dead ends. */
  stepsLeft: number;
  /** For how long a friend has been helping, without a break. */
  helpedSteps: number;
  /** Nothing harms them for this long, while their page loads the map that a door has led to. */
  safeSteps: number;
}

/** A hero who left with no health comes back dead, so that leaving cannot save them. */
export function createVitals(health: number, rules: VitalsRules): Vitals {
  return health > 0
    ? { life: 'alive', health: Math.min(health, rules.maxHealth), stepsLeft: 0, helpedSteps: 0, safeSteps: 0 }
    : { life: 'dead', health: 0, stepsLeft: stepsIn(rules.deadSeconds), helpedSteps: 0, safeSteps: 0 };
}

/**
 * Takes health from `player.vitals`, and downs the hero at 0. Pass `realm.world.vitals` as `rules`. It ignores
 * armour, and does nothing to a hero who is down, dead or still loading a map.
 */
export function wound(vitals: Vitals, damage: number, rules: VitalsRules): void {
  if (vitals.life !== 'alive' || vitals.safeSteps > 0) return;
  vitals.health = Math.max(0, vitals.health - damage);
  if (vitals.health > 0) return;
  vitals.life = 'downed';
  vitals.stepsLeft = stepsIn(rules.downedSeconds);
}

/**
 * Adds health to `player.vitals`, up to `maxHealth`. Pass `realm.world.vitals` as `rules`. It does not revive a hero.
 */
export function heal(vitals: Vitals, health: number, rules: VitalsRules): void {
  if (vitals.life === 'alive') vitals.health = Math.min(rules.maxHealth, vitals.health + health);
}

/** One step of lying downed or dead. Returns true when the hero is due back at home. */
export function stepVitals(vitals: Vitals, helped: boolean, rules: VitalsRules): boolean {
  if (vitals.safeSteps > 0) vitals.safeSteps--;
  if (vitals.life === 'alive') return false;

  vitals.helpedSteps = vitals.life === 'downed' && helped ? vitals.helpedSteps + 1 : 0;
  // The countdown waits, so help that begins in time is never too late.
  if (vitals.helpedSteps === 0) vitals.stepsLeft--;
  if (vitals.helpedSteps >= stepsIn(rules.reviveSeconds)) {
    Object.assign(vitals, createVitals(rules.maxHealth * rules.reviveHealthFrac, rules));
    return false;
  }
  if (vitals.stepsLeft > 0) return false;

  const respawns = vitals.life === 'dead';
  Object.assign(vitals, createVitals(respawns ? rules.maxHealth : 0, rules));
  return respawns;
}
