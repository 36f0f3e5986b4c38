import { MOST_HEALTH, type Life, type VitalsRules } from '@tidewake/schema/internal';
import { stepsIn } from './steps.ts';

export interface Vitals {
  /** A downed hero can be revived by a friend. A dead one waits to respawn. */
  life: Life;
  /** From 0 to `player.maxHealth`. */
  health: number;
  /** What bonuses add to `vitals.maxHealth` in `world.json`. Change it with `player.setBonus`. */
  extraHealth: number;
  /** Until being downed or dead ends. */
  stepsLeft: number;
  /** For how long a friend has been helping, without a break. */
  helpedSteps: number;
  /** Nothing harms them for this long, while their page loads the map that a door has led to. */
  safeSteps: number;
}

export const maxHealthOf = ({ extraHealth }: Pick<Vitals, 'extraHealth'>, rules: VitalsRules): number =>
  Math.min(MOST_HEALTH, Math.max(1, rules.maxHealth + extraHealth));

/** A hero who left with no health comes back dead, so that leaving cannot save them. */
export function createVitals(health: number, rules: VitalsRules, extraHealth = 0): Vitals {
  const rest = { extraHealth, helpedSteps: 0, safeSteps: 0 };
  return health > 0
    ? { life: 'alive', health: Math.min(health, maxHealthOf(rest, rules)), stepsLeft: 0, ...rest }
    : { life: 'dead', health: 0, stepsLeft: stepsIn(rules.deadSeconds), ...rest };
}

/** Stands a hero up where they are, with this much health, or with 0 kills them. Pass `realm.world.vitals` as `rules`. */
export function resetVitals(vitals: Vitals, health: number, rules: VitalsRules): void {
  Object.assign(vitals, createVitals(health, rules, vitals.extraHealth));
}

/** The bar stays as full as it was, so putting a bonus on and off neither heals nor kills. */
export function setExtraHealth(vitals: Vitals, extraHealth: number, rules: VitalsRules): void {
  const health = (vitals.health * maxHealthOf({ extraHealth }, rules)) / maxHealthOf(vitals, rules);
  // Health is shown rounded up, so 200.00000000000003 would read as 201.
  const whole = Math.max(1, Math.round(health));
  vitals.health = Math.abs(health - whole) < 1e-9 ? whole : health;
  vitals.extraHealth = extraHealth;
}

/**
 * Takes health from `player.vitals`, and at 0 downs the hero, or kills them if `downedSeconds` is 0. Pass
 * `realm.world.vitals` as `rules`. It ignores armour, and does nothing to a hero who is down, dead or still loading a map.
 */
export function wound(vitals: Vitals, damage: number, rules: VitalsRules): void {
  if (vitals.life !== 'alive' || vitals.safeSteps > 0) return;
  vitals.health = Math.max(0, vitals.health - damage);
  if (vitals.health > 0) return;
  if (rules.downedSeconds === 0) return resetVitals(vitals, 0, rules);
  vitals.life = 'downed';
  vitals.stepsLeft = stepsIn(rules.downedSeconds);
}

/**
 * Adds health to `player.vitals`, up to `player.maxHealth`. Pass `realm.world.vitals` as `rules`. It does not revive
 * a hero.
 */
export function heal(vitals: Vitals, health: number, rules: VitalsRules): void {
  if (vitals.life === 'alive') vitals.health = Math.min(maxHealthOf(vitals, rules), vitals.health + health);
}

/** One step of lying downed or dead. Returns true when the hero is due to respawn. */
export function stepVitals(vitals: Vitals, helped: boolean, rules: VitalsRules): boolean {
  if (vitals.safeSteps > 0) vitals.safeSteps--;
  if (vitals.life === 'alive') return false;

  vitals.helpedSteps = vitals.life === 'downed' && helped ? vitals.helpedSteps + 1 : 0;
  // The countdown waits, so help that begins in time is never too late.
  if (vitals.helpedSteps === 0) vitals.stepsLeft--;
  if (vitals.helpedSteps >= stepsIn(rules.reviveSeconds)) {
    resetVitals(vitals, maxHealthOf(vitals, rules) * rules.reviveHealthFrac, rules);
    return false;
  }
  if (vitals.stepsLeft > 0) return false;

  const respawns = vitals.life === 'dead';
  resetVitals(vitals, respawns ? maxHealthOf(vitals, rules) : 0, rules);
  return respawns;
}
