import type { Place, Vec3 } from '@tidewake/schema';
import {
  canSee,
  floorUnder,
  groundDistance,
  pointAbove,
  stepsIn,
  yawToward,
  type GameMap,
  type Surroundings,
} from '@tidewake/sim';
import { MUZZLE_HEIGHT } from '../../combat/shared/attack.ts';
import { arcTouches } from '../../combat/shared/arc.ts';
import {
  DEAD_SECONDS,
  EMERGE_SECONDS,
  heightOf,
  isGoing,
  type CreatureMode,
  type CreatureRules,
} from '../shared.ts';

/** A hero, as a creature sees one. */
export interface Prey extends Place {
  alive: boolean;
}

/** What a feature can change about a kind, beyond its data. */
export interface Behaviour {
  /** Runs before each step. With true, that is all that the creature does in it. */
  step?(creature: Mind, around: Surroundings): boolean | void;
  /** Runs five times a second. Unlike `step`, it lets a creature with nothing to do go unstepped. */
  look?(creature: Mind, around: Surroundings): void;
  /** It heads straight for its goal and climbs nothing, so its map needs no navigation mesh. */
  keepsToTerrain?: boolean;
  /** It is stepped and sent even while nobody is near. */
  staysAwake?: boolean;
  /** A hero whose feet are this far off the floor is over its blow. Left out, it is the creature's height. */
  blowHeight?: number;
}

export interface Kind extends Behaviour {
  id: string;
  rules: CreatureRules;
}

export interface Mind extends Place {
  readonly kind: Kind;
  yaw: number;
  health: number;
  mode: CreatureMode;
  /** Until a mode other than roaming ends. */
  stepsLeft: number;
  /** Until it may wind up again. */
  cooldownSteps: number;
  /** Where it appeared, and goes back to. */
  home: Vec3;
  prey: Prey | undefined;
  /** What is left of the last hit's knockback. */
  shove: { yaw: number; distance: number };
  route: {
    corners: Vec3[];
    arrives: boolean;
    /** Until it is planned again. */
    stepsLeft: number;
    /** Whom the creature was after when it was planned. */
    prey?: Prey | undefined;
    /** The navigation's `gates` when it was planned. */
    gates?: string;
    /** For how long the creature has got no farther along it. */
    stuckSteps: number;
  };
  /** For how long there has been no way to its prey. After it gives up, this counts up from below 0, and it notices nobody. */
  baffledSteps: number;
}

export function createMind(kind: Kind, { x, y, z, map = 0 }: Place, yaw: number): Mind {
  return {
    kind,
    x,
    y,
    z,
    map,
    yaw,
    health: kind.rules.health,
    mode: 'emerging',
    stepsLeft: stepsIn(EMERGE_SECONDS),
    cooldownSteps: 0,
    home: { x, y, z },
    prey: undefined,
    shove: { yaw: 0, distance: 0 },
    route: { corners: [], arrives: true, stepsLeft: 0, stuckSteps: 0 },
    baffledSteps: 0,
  };
}

export function enterMode(creature: Mind, mode: CreatureMode, seconds: number): void {
  creature.mode = mode;
  creature.stepsLeft = stepsIn(seconds);
}

/** Makes a creature go away, with no defeat. */
export function dismiss(creature: Mind): void {
  if (!isGoing(creature.mode)) enterMode(creature, 'leaving', EMERGE_SECONDS);
}

const eyeHeight = ({ kind }: Mind): number => 0.7 * heightOf(kind.rules);

export const sees = (creature: Mind, hero: Vec3, map: GameMap): boolean =>
  canSee(map, creature, eyeHeight(creature), hero, MUZZLE_HEIGHT);

/** Where a creature's shot starts, and what it is aimed at. */
export function lineOfFire(
  creature: Mind,
  hero: Vec3,
  { world, island: map }: Surroundings,
): { from: Vec3; to: Vec3 } {
  return {
    from: pointAbove(map, creature, eyeHeight(creature)),
    to: pointAbove(map, hero, Math.min(MUZZLE_HEIGHT, world.movement.height)),
  };
}

export const canChase = (creature: Mind, prey: Prey): boolean =>
  prey.alive &&
  (prey.map ?? 0) === creature.map &&
  groundDistance(prey, creature.home) <= creature.kind.rules.leashRadius;

/** Turns to the nearest hero in sight. With none, it stays after the one that it has. */
export function lookForPrey(creature: Mind, heroes: Iterable<Prey>, map: GameMap): void {
  if (creature.baffledSteps < 0) return;
  let nearest = creature.kind.rules.sightRadius;
  const { prey } = creature;
  for (const hero of heroes) {
    const distance = groundDistance(creature, hero);
    if (distance >= nearest || !canChase(creature, hero) || (hero !== prey && !sees(creature, hero, map)))
      continue;
    nearest = distance;
    creature.prey = hero;
  }
}

/** One that is winding up stands its ground, so that hitting it is no way out of the blow. */
export function hurt(creature: Mind, attacker: Prey | undefined, damage: number): void {
  if (isGoing(creature.mode)) return;
  creature.health = Math.max(0, creature.health - damage);
  if (creature.health === 0) enterMode(creature, 'dead', DEAD_SECONDS);
  if (!attacker) return;
  creature.prey = attacker;
  creature.baffledSteps = Math.max(0, creature.baffledSteps);
  if (creature.mode !== 'windingUp')
    creature.shove = { yaw: yawToward(attacker, creature), distance: creature.kind.rules.knockback };
}

/** Of its reach: how far above or below it a slope can put a hero whom it is beside. */
const SLOPE_SHARE = 0.8;

export function isLevelWith(creature: Mind, hero: Vec3, map: GameMap): boolean {
  return Math.abs(floorUnder(map, hero) - creature.y) <= SLOPE_SHARE * creature.kind.rules.attack.reach;
}

export function isStruck(creature: Mind, hero: Prey, { world, island: map }: Surroundings): boolean {
  const { rules, blowHeight = heightOf(rules) } = creature.kind;
  return (
    hero.alive &&
    (hero.map ?? 0) === creature.map &&
    arcTouches(rules.attack, creature, creature.yaw, hero, world.movement.radius) &&
    hero.y - floorUnder(map, hero) < blowHeight &&
    isLevelWith(creature, hero, map) &&
    sees(creature, hero, map)
  );
}
