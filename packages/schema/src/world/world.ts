import { z } from 'zod';
import { audioRules } from '../art/audio.ts';
import { atLeast, featureKeys, fileText, positive } from '../bounds.ts';
import { MAX_PLAYERS } from '../protocol/join.ts';
import { DEFAULT_PATCHES_PER_SECOND } from '../protocol/timing.ts';
import { movementRules, vitalsRules } from './hero-rules.ts';
import { mapRules } from './map-rules.ts';
import { MOST_MAPS, mapId } from './markers.ts';
import { patchesPerSecond, roomKinds } from './room-kinds.ts';

const viewRules = z.strictObject({
  radius: atLeast(10).default(40).describe('A client is sent what lies within this distance of its hero'),
  slack: positive().default(8).describe('How much farther something must go to leave the view again'),
});

/** A pose names its map in one byte. */

export const mapsWith = <Rules extends z.ZodType>(rules: Rules) =>
  z
    .record(mapId, rules)
    .refine((maps) => !('island' in maps), {
      path: ['island'],
      error: 'is the id of the first map. Choose another',
    })
    .refine((maps) => Object.keys(maps).length < MOST_MAPS, `can hold ${MOST_MAPS - 1} at most`)
    .default({})
    .describe('More maps, by id');

export const ENGINE_SECTIONS = {
  island: mapRules,
  movement: movementRules,
  vitals: vitalsRules,
  view: viewRules,
};
export type EngineSection = keyof typeof ENGINE_SECTIONS;

/** The format of `world.json` in a game with no features. Each feature adds a section under its name. */
export const worldFile = z.strictObject({
  $schema: fileText.optional(),
  featureKeys,
  island: mapRules.prefault({}),
  maps: mapsWith(mapRules),
  start: mapId.default('island').describe('The map on which new heroes begin'),
  entry: z
    .enum(['picker', 'guest'])
    .default('picker')
    .describe('Whether a new player makes a hero in the picker, or starts at once as a guest'),
  capacity: z
    .int()
    .min(1)
    .max(MAX_PLAYERS)
    .default(MAX_PLAYERS)
    .describe('Heroes in one room, over all its maps'),
  patchesPerSecond: patchesPerSecond
    .default(DEFAULT_PATCHES_PER_SECOND)
    .describe(
      'How often a room sends its state. At 30, players see each other sooner, for twice the packets',
    ),
  privateRooms: z
    .boolean()
    .default(false)
    .describe('Whether players can open private rooms, which others join by code'),
  rooms: roomKinds,
  heroOutline: z.boolean().default(true).describe('Whether heroes and their gear have an ink outline'),
  movement: movementRules.prefault({}),
  vitals: vitalsRules.prefault({}),
  view: viewRules.prefault({}),
  audio: audioRules.prefault({}),
});

/**
 * The checked contents of `world.json`, with defaults filled in. Read a feature's section with
 * `feature.configOf(world)`.
 */
export type World = z.infer<typeof worldFile>;
