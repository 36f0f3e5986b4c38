import { t } from '@colyseus/schema';
import {
  FIRST_MAP,
  coordinate,
  defineFeature,
  hasTerrain,
  kindOfMap,
  nonNegative,
  positive,
  type Ground,
  type World,
} from '@tidewake/schema';
import { z } from 'zod';

const seconds = positive();

const tideRules = z
  .strictObject({
    lowLevel: coordinate.default(0).describe('Height of the sea at low water'),
    highLevel: coordinate.default(2.2).describe('Height of the sea at high water'),
    lowSeconds: seconds.default(50),
    risingSeconds: seconds.default(25),
    highSeconds: seconds.default(20),
    fallingSeconds: seconds.default(20),
    warningSeconds: nonNegative().default(10).describe('How long before the flood players are warned'),
    sweepDepth: positive(1e6).default(1.2).describe('Water deeper than this takes a hero'),
    sweepAfterSeconds: seconds.default(1.5),
  })
  .refine(({ highLevel, lowLevel }) => highLevel >= lowLevel, {
    path: ['highLevel'],
    error: 'must not be below lowLevel',
  });

export type TideRules = z.infer<typeof tideRules>;
/** A dev command can hold the water still. */
export type TideMode = 'auto' | 'low' | 'high';

export const TIDE_DEPOSIT = 'TideDeposit';
/** For a hero who comes from a room with no tide clock, and arrives in the sea. It is not their fault. */
export const TIDE_RESCUE = 'TideRescue';

/** A sea that rises and falls, and sets ashore whoever is out of their depth. */
export const tide = defineFeature({
  name: 'tide',
  sounds: ['bell', 'gulp', 'surf'],
  config: tideRules,
  state: { room: { mode: t.string<TideMode>().default('auto') } },
  snapReasons: [TIDE_DEPOSIT, TIDE_RESCUE],
});

/** The tide moves the water of the first map. A level with no terrain has none, unless it asks for some. */
export const hasSea = ({ island }: World): boolean => hasTerrain(island) || Boolean(island.water);

/** Whether a player's room has the first map. In a room of another kind, the clock says nothing about the sea. */
export const knowsTide = ({ data: { world }, mapId }: { data: { world: World }; mapId: string }): boolean =>
  kindOfMap(world, mapId) === kindOfMap(world, FIRST_MAP);

export const isTidal = ({ index, water }: Ground): boolean => index === 0 && water !== undefined;
