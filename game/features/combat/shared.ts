import { t } from '@colyseus/schema';
import { defineFeature, gearId, nextCount, nonNegative, positive, type Motion } from '@tidewake/schema';
import { stepsIn, type ItemTable, type WornIds } from '@tidewake/sim';
import { z } from 'zod';
import {
  attackRules,
  heroHitEvent,
  projectileModels,
  shotEvent,
  shotHitEvent,
  type Aim,
  type Attack,
  type Weapon,
} from './shared/attack.ts';

/** The wedge of ground that a blow covers, centred on the way its dealer faces. */
export const arcRules = (reach: number, degrees: number) =>
  z
    .strictObject({
      reach: positive().default(reach).describe('From the middle of the attacker to the edge of the target'),
      degrees: positive(360).default(degrees),
    })
    .prefault({});

/** In place of a weapon's id: the hero cannot attack at all. */
export const NO_WEAPON = 'none';

const combatRules = z
  .strictObject({
    swing: arcRules(1.6, 100),
    unarmedDamage: nonNegative()
      .default(5)
      .describe('Stands in for the damage of a weapon when none is held'),
    armourToHalve: positive().default(30).describe('The armour at which a blow does half its damage'),
    weapons: z
      .record(gearId, attackRules)
      .default({})
      .describe('Weapons that are not items, by id. Give one with "weapon", or from a feature'),
    weapon: gearId
      .optional()
      .describe(
        'What a hero with no weapon item attacks with: an id from "weapons", or "none". Left out, bare hands',
      ),
    creditSeconds: nonNegative(600)
      .default(5)
      .describe("A hero's fall counts for whoever hit them this recently"),
  })
  .refine(({ weapon, weapons }) => [undefined, NO_WEAPON, ...Object.keys(weapons)].includes(weapon), {
    path: ['weapon'],
    error: 'Must be an id from "weapons", or "none"',
  })
  .refine(({ weapons }) => !Object.hasOwn(weapons, NO_WEAPON), {
    path: ['weapons', NO_WEAPON],
    error: 'This id means no weapon. Choose another',
  });

export type Arc = z.infer<ReturnType<typeof arcRules>>;
export type CombatRules = z.infer<typeof combatRules>;

/** The `strikeAt` of an attack that was called off. No count of steps gets this far. */
const NEVER = 0xffff;

/** An attack that is still winding up will not strike. */
export function callOffWindUp(attack: { swingSteps: number; strikeAt: number }): void {
  if (attack.swingSteps < attack.strikeAt) attack.strikeAt = NEVER;
}

/** Swings and shots, and what weapons and armour do. */
export const combat = defineFeature({
  name: 'combat',
  sounds: ['swing', 'hurt', 'hit'],
  config: combatRules,
  keys: { movement: { swingCooldownSeconds: positive(600).default(0.4) } },
  itemKeys: {
    damage: nonNegative().default(0),
    armour: nonNegative().default(0),
    attack: attackRules.optional(),
  },
  messages: [shotEvent, shotHitEvent, heroHitEvent],
  models: ({ weapons }, items) => [
    ...items.flatMap(({ id, attack }) => projectileModels(attack, `item "${id}" in items.json`)),
    ...Object.entries(weapons).flatMap(([id, attack]) =>
      projectileModels(attack, `weapon "${id}" in world.json`),
    ),
  ],
  state: {
    /** What `setWeapon` was given. */
    hero: { weapon: t.string().optional() },
    /** The sum of a hero's bonuses, for their bag to show. Each is left out until it has had a value. */
    own: {
      damage: t.float64().optional(),
      damageFactor: t.float64().optional(),
      armour: t.float64().optional(),
    },
  },
  resetOnLogout: ['weapon', 'damage', 'damageFactor', 'armour'],
  buttons: ['attack'],
  predicted: {
    /** Steps since the last attack began. It stops counting when the cooldown is over. */
    swingSteps: t.uint16().default(0xffff),
    /** The steps at which that attack strikes and is over. One that is called off still takes its whole time. */
    strikeAt: t.uint16().default(0),
    readyAt: t.uint16().default(0),
    /** In steps, for the weapon in hand. The server sets these, and a cooldown of 0 is the usual one. */
    weaponWindUp: t.uint16().default(0),
    weaponCooldown: t.uint16().default(0),
    canAttack: t.boolean().default(true),
    /** Changes with each strike. Its place is kept, since a slow frame may take more steps before a shot is drawn. */
    strikes: t.uint8().default(0),
    strikeX: t.float32().default(0),
    strikeY: t.float32().default(0),
    strikeZ: t.float32().default(0),
    strikeYaw: t.float32().default(0),
    strikePitch: t.float32().default(0),
  },
  step(motion, input, { keys }) {
    if (!motion.alive) callOffWindUp(motion);
    const wasBusy = motion.swingSteps < motion.readyAt;
    if (wasBusy) motion.swingSteps++;
    const begins = input.attack && motion.canAttack && motion.swingSteps >= motion.readyAt;
    if (begins) {
      motion.swingSteps = 0;
      motion.strikeAt = motion.weaponWindUp;
      motion.readyAt =
        motion.strikeAt + (motion.weaponCooldown || stepsIn(keys.movement.swingCooldownSeconds));
    }
    if (!(begins || wasBusy) || motion.swingSteps !== motion.strikeAt || !motion.alive) return;
    motion.swings = nextCount(motion.swings);
    motion.strikes = nextCount(motion.strikes);
    motion.strikeX = motion.x;
    motion.strikeY = motion.y;
    motion.strikeZ = motion.z;
    motion.strikeYaw = motion.yaw;
    motion.strikePitch = motion.aimPitch;
  },
});

/** Where a hero stood at their latest strike, and how they aimed. */
export function strikeOf(motion: Motion): Aim {
  const { strikeX: x, strikeY: y, strikeZ: z, strikeYaw: yaw, strikePitch: pitch } = combat.motionOf(motion);
  return { x, y, z, yaw, pitch };
}

export function weaponOf({ weapon }: WornIds, items: ItemTable): Weapon | undefined {
  return items.get(weapon ?? '');
}

export const arcOf = (attack: Attack | undefined, { swing }: CombatRules): Arc => ({
  reach: attack?.reach ?? swing.reach,
  degrees: attack?.degrees ?? swing.degrees,
});
