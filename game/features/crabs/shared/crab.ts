import type { Vec2, Vec3 } from '@tidewake/schema';
import { groundDistance, stepsIn, yawToward, type Surroundings } from '@tidewake/sim';
import { arcTouches } from '../../combat/shared/arc.ts';
import { crabs, type CrabMode, type CrabRules } from '../shared.ts';

/** A hero, as a crab sees one. */
export interface Prey extends Vec3 {
  alive: boolean;
}

export interface CrabMind extends Vec3 {
  yaw: number;
  health: number;
  mode: CrabMode;
  /** Until a mode other than roaming ends. */
  stepsLeft: number;
  /** Where it came up, and goes back to. */
  lair: Vec2;
  prey: Prey | undefined;
  /** What is left of the last hit's knockback. */
  shove: { yaw: number; distance: number };
}

/** How long a crab takes to dig in or out, and how long a dead one lies. */
export const CRAB_DIG_SECONDS = 0.7;
export const CRAB_DEAD_SECONDS = 1.2;

/** A hero whose feet are this far off the ground has jumped the claws. */
const CLAW_HEIGHT = 0.6;

export function createCrab({ x, y, z }: Vec3, yaw: number, rules: CrabRules): CrabMind {
  return {
    x,
    y,
    z,
    yaw,
    health: rules.health,
    mode: 'emerging',
    stepsLeft: stepsIn(CRAB_DIG_SECONDS),
    lair: { x, z },
    prey: undefined,
    shove: { yaw: 0, distance: 0 },
  };
}

export const isCrabLeaving = (mode: CrabMode): boolean => mode === 'dead' || mode === 'burrowing';

export function enterCrabMode(crab: CrabMind, mode: CrabMode, seconds: number): void {
  crab.mode = mode;
  crab.stepsLeft = stepsIn(seconds);
}

export function burrowCrab(crab: CrabMind): void {
  if (!isCrabLeaving(crab.mode)) enterCrabMode(crab, 'burrowing', CRAB_DIG_SECONDS);
}

export const canChase = (crab: CrabMind, prey: Prey, rules: CrabRules): boolean =>
  prey.alive && groundDistance(prey, crab.lair) <= rules.leashRadius;

/** Turns to the nearest hero in sight. With none, the crab stays after the one it has. */
export function lookForPrey(crab: CrabMind, heroes: Iterable<Prey>, rules: CrabRules): void {
  let nearest = rules.sightRadius;
  for (const hero of heroes) {
    const distance = groundDistance(crab, hero);
    if (distance >= nearest || !canChase(crab, hero, rules)) continue;
    nearest = distance;
    crab.prey = hero;
  }
}

/** A crab that is winding up stands its ground, so that hitting it is no way out of the pinch. */
export function hitCrab(crab: CrabMind, attacker: Prey, damage: number, rules: CrabRules): void {
  if (isCrabLeaving(crab.mode)) return;
  crab.health = Math.max(0, crab.health - damage);
  crab.prey = attacker;
  if (crab.health === 0) enterCrabMode(crab, 'dead', CRAB_DEAD_SECONDS);
  if (crab.mode !== 'windingUp') crab.shove = { yaw: yawToward(attacker, crab), distance: rules.knockback };
}

export function isPinched(crab: CrabMind, hero: Prey, { world, island }: Surroundings): boolean {
  return (
    hero.alive &&
    arcTouches(crabs.configOf(world).pinch, crab, crab.yaw, hero, world.movement.radius) &&
    hero.y - island.heightAt(hero.x, hero.z) < CLAW_HEIGHT
  );
}
