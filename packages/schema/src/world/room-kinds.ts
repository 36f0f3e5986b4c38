import { z } from 'zod';
import { MAX_PLAYERS } from '../protocol/join.ts';
import { MOST_MAPS, mapId } from './markers.ts';

/** A patch goes out on a tick, so these are the rates that are even. */
export const patchesPerSecond = z.literal([10, 15, 30], 'must be 10, 15 or 30');

const roomKind = z.strictObject({
  maps: z
    .array(mapId)
    .min(1)
    .max(MOST_MAPS)
    .describe('The ids of the maps that only rooms of this kind have'),
  capacity: z
    .int()
    .min(1)
    .max(MAX_PLAYERS)
    .optional()
    .describe("Heroes in one such room. Left out, it is the world's capacity"),
  patchesPerSecond: patchesPerSecond
    .optional()
    .describe("How often such a room sends its state. Left out, it is the world's rate"),
});

export const roomKinds = z
  .record(mapId, roomKind)
  .default({})
  .describe('Kinds of room, by name. Each group gets its own room of a kind');
