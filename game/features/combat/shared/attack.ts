import {
  colour,
  defineMessage,
  modelPath,
  nonNegative,
  positive,
  type Item,
  type Place,
  type Vec3,
} from '@tidewake/schema';
import { floorUnder, pointAbove, pointAhead, type GameMap } from '@tidewake/sim';
import { z } from 'zod';
import { pitchToward } from './flight.ts';

const projectileRules = z.strictObject({
  speed: z.number().min(1).max(1000).default(20),
  range: positive(200).default(16),
  radius: positive(5).default(0.15),
  gravity: nonNegative(1000).default(0),
  model: modelPath.optional().describe('It flies with its +Z ahead. Left out, it is a bolt of light'),
  colour: colour.default('#ffe9a8').describe('Of that bolt, and of the sparks where it lands'),
  tinted: z.boolean().optional().describe('A hero who has a tint shoots in that colour'),
});
export type ProjectileRules = z.infer<typeof projectileRules>;

const knockbackRules = z.strictObject({
  speed: nonNegative(200).default(8).describe('In u/s, away from the attack'),
  lift: nonNegative(200).default(4).describe('In u/s, upward'),
});
export type Knockback = z.infer<typeof knockbackRules>;

/** A weapon's or a creature's. What is left out is as in the usual swing. */
export const attackRules = z.strictObject({
  damage: nonNegative().optional().describe("On an item, it adds to the item's own"),
  reach: positive().optional().describe('From the middle of the attacker to the edge of the target'),
  degrees: positive(360).optional(),
  windUpSeconds: nonNegative(60).optional(),
  cooldownSeconds: positive(600).optional(),
  clip: z.string().min(1).max(200).optional().describe('"shoot", "cast", or any clip of a glTF body'),
  projectile: projectileRules.optional().describe('Makes it a shot and not a swing'),
  knockback: knockbackRules.optional().describe('Throws a hero whom it hits'),
});
export type Attack = z.infer<typeof attackRules>;

export const projectileModels = (attack: Attack | undefined, user: string) =>
  attack?.projectile?.model ? [{ user, file: attack.projectile.model }] : [];

export type Launch = Place & { yaw: number; pitch: number };
/** A hero's feet, and the way that they aim. */
export type Aim = Vec3 & { yaw: number; pitch: number };
export type Weapon = Item & { attack?: Attack | undefined };

/** Above a hero's feet. */
export const MUZZLE_HEIGHT = 0.9;
/** A shot that is aimed only left and right follows the floor as it lies this far ahead. */
const AIM_UNITS = 6;
/** A floor that is more steeply above or below is another floor, and the shot flies level. */
const STEEPEST_AIM = 0.8;

/**
 * How a hero's shot sets off. Both sides work it out from the same predicted numbers. It starts on the hero's own axis,
 * under any ceiling, so it is never in a wall that they lean on. An aim from above has a pitch of exactly 0.
 */
export function heroLaunch(map: GameMap, aim: Aim, rules: ProjectileRules): Launch {
  const from = pointAbove(map, aim, MUZZLE_HEIGHT);
  return {
    ...from,
    map: map.index,
    yaw: aim.yaw,
    pitch: aim.pitch || pitchAlongFloor(map, aim, from, rules),
  };
}

function pitchAlongFloor(map: GameMap, feet: Aim, from: Vec3, rules: ProjectileRules): number {
  const { yaw } = feet;
  const ahead = pointAhead(feet, yaw, AIM_UNITS);
  const floorAt = (units: number) =>
    floorUnder(map, { ...pointAhead(feet, yaw, units), y: feet.y + units * STEEPEST_AIM }) -
    floorUnder(map, feet);
  const [rise, halfway] = [floorAt(AIM_UNITS), floorAt(AIM_UNITS / 2)];
  const isSlope =
    Math.abs(rise) < AIM_UNITS * STEEPEST_AIM && Math.abs(halfway - rise / 2) < Math.abs(rise) / 3;
  return pitchToward(from, { ...ahead, y: from.y + (isSlope ? rise : 0) }, rules);
}

/** Numbers go as whole hundredths, and angles as ten-thousandths, in a list: about a third of the bytes of an object. */
export const shotEvent = defineMessage(
  'shot',
  z.tuple([z.int(), z.string(), z.int(), z.int(), z.int(), z.int(), z.int(), z.int(), z.string()]),
);
/** A shot's id, and how many milliseconds into its flight it hit someone, or a mover. */
export const shotHitEvent = defineMessage('shotHit', z.tuple([z.int(), z.int()]));
/** The ids of a hero and of the hero whom they have hit, and the damage. */
export const heroHitEvent = defineMessage('heroHit', z.tuple([z.string(), z.string(), z.number()]));

/** @param byId the hero who fired it, or '' for a foe */
export function packShot(
  id: number,
  source: string,
  startMs: number,
  { x, y, z: south, yaw, pitch }: Launch,
  byId: string,
): z.input<typeof shotEvent.payload> {
  const { round } = Math;
  return [
    id,
    source,
    round(startMs),
    round(x * 100),
    round(y * 100),
    round(south * 100),
    round(yaw * 1e4),
    round(pitch * 1e4),
    byId,
  ];
}

export function unpackShot([id, source, startMs, x, y, south, yaw, pitch, byId]: z.output<
  typeof shotEvent.payload
>) {
  return {
    id,
    source,
    startMs,
    byId,
    launch: { x: x / 100, y: y / 100, z: south / 100, yaw: yaw / 1e4, pitch: pitch / 1e4 },
  };
}

/** A hero who is seen from above cannot aim down, so no foe is too low for a level shot. */
export const targetHeight = (height = 0): number => Math.max(height, MUZZLE_HEIGHT + 0.5);
