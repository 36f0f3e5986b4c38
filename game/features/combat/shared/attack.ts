import {
  colour,
  defineMessage,
  modelPath,
  nonNegative,
  positive,
  type Item,
  type Place,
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
});
export type ProjectileRules = z.infer<typeof projectileRules>;

/** An item's or a creature's. What is left out is as in the usual swing. */
export const attackRules = z.strictObject({
  damage: nonNegative().optional().describe("On an item, it adds to the item's own"),
  reach: positive().optional().describe('From the middle of the attacker to the edge of the target'),
  degrees: positive(360).optional(),
  windUpSeconds: nonNegative(60).optional(),
  cooldownSeconds: positive(600).optional(),
  clip: z.string().min(1).max(200).optional().describe('"shoot", "cast", or any clip of a glTF body'),
  projectile: projectileRules.optional().describe('Makes it a shot and not a swing'),
});
export type Attack = z.infer<typeof attackRules>;

export const projectileModels = (attack: Attack | undefined, user: string) =>
  attack?.projectile?.model ? [{ user, file: attack.projectile.model }] : [];

export type Launch = Place & { yaw: number; pitch: number };
export type Weapon = Item & { attack?: Attack | undefined };

/** Above a hero's feet. */
export const MUZZLE_HEIGHT = 0.9;
/** A hero aims only left and right, so a shot follows the floor as it lies this far ahead. */
const AIM_UNITS = 6;
/** A floor that is more steeply above or below is another floor, and the shot flies level. */
const STEEPEST_AIM = 0.8;

/** How a hero's shot sets off. Both sides work it out from the same predicted numbers. */
export function heroLaunch(map: GameMap, feet: Place, yaw: number, rules: ProjectileRules): Launch {
  const from = pointAbove(map, feet, MUZZLE_HEIGHT);
  const ahead = pointAhead(feet, yaw, AIM_UNITS);
  const floorAt = (units: number) =>
    floorUnder(map, { ...pointAhead(feet, yaw, units), y: feet.y + units * STEEPEST_AIM }) -
    floorUnder(map, feet);
  const [rise, halfway] = [floorAt(AIM_UNITS), floorAt(AIM_UNITS / 2)];
  const isSlope =
    Math.abs(rise) < AIM_UNITS * STEEPEST_AIM && Math.abs(halfway - rise / 2) < Math.abs(rise) / 3;
  return {
    ...from,
    map: map.index,
    yaw,
    pitch: pitchToward(from, { ...ahead, y: from.y + (isSlope ? rise : 0) }, rules),
  };
}

/** Numbers go as whole hundredths, and angles as ten-thousandths, in a list: about a third of the bytes of an object. */
export const shotEvent = defineMessage(
  'shot',
  z.tuple([z.int(), z.string(), z.int(), z.int(), z.int(), z.int(), z.int(), z.int()]),
);
/** A shot's id, and how many milliseconds into its flight it hit someone, or a mover. */
export const shotHitEvent = defineMessage('shotHit', z.tuple([z.int(), z.int()]));

export function packShot(
  id: number,
  source: string,
  startMs: number,
  { x, y, z: south, yaw, pitch }: Launch,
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
  ];
}

export function unpackShot([id, source, startMs, x, y, south, yaw, pitch]: z.output<
  typeof shotEvent.payload
>) {
  return {
    id,
    source,
    startMs,
    launch: { x: x / 100, y: y / 100, z: south / 100, yaw: yaw / 1e4, pitch: pitch / 1e4 },
  };
}

/** A hero cannot aim down, so nothing is too low for their shots. */
export const targetHeight = (height = 0): number => Math.max(height, MUZZLE_HEIGHT + 0.5);
