import { z } from 'zod';
import { MAX_PLAYERS } from '../protocol/join.ts';
import { MOST_MAPS, mapId } from './markers.ts';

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
});

export const roomKinds = z
  .record(mapId, roomKind)
  .default({})
  .describe('Kinds of room, by name. Each group gets its own room of a kind');
