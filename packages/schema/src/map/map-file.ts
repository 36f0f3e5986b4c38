import { Packr } from 'msgpackr';
import { z } from 'zod';
import { bakedMover, packedTriangles, ride } from './mover.ts';
import { water } from './water.ts';

const footprint = z.object({ halfX: z.number(), halfZ: z.number(), radius: z.number(), height: z.number() });
/**
 * Something solid, as a box with rounded corners seen from above, and its height. `halfX` and `halfZ` are half its
 * sides without the rounding. A circle has both at 0, and a sharp box has a `radius` of 0.
 */
export type Footprint = z.infer<typeof footprint>;

const placedCollider = footprint.extend({
  x: z.number(),
  y: z.number(),
  z: z.number(),
  yaw: z.number(),
  /** There is room under it. Any other reaches down into the ground. */
  floats: z.boolean().optional(),
});
export type PlacedCollider = z.infer<typeof placedCollider>;

/** A map as the server built it. The server plays on this too, so there is nothing for a client to get wrong. */
export const bakedMap = z.object({
  id: z.string(),
  size: z.number(),
  /**
   * The height grid, as `packHeights` writes it. A map with no terrain has none.
   * The description names the packing, so that a page with another is outdated.
   */
  heights: z.array(z.int()).describe('plane and twist').optional(),
  /** The solid triangles that stand still. */
  solids: packedTriangles,
  movers: z.array(bakedMover),
  /** The name of each switch that its movers and markers have, once. */
  switches: z.array(z.string()),
  markers: z.array(
    z.looseObject({ type: z.string(), x: z.number(), y: z.number(), z: z.number(), ride: ride.optional() }),
  ),
  colliders: z.array(placedCollider),
  home: z.object({ x: z.number(), y: z.number(), z: z.number(), ride: ride.optional() }),
  water: water.optional(),
  layouts: z.record(z.string(), z.unknown()),
});
export type BakedMap = z.infer<typeof bakedMap>;

/** A map's file never changes, since its name is the hash of its bytes. */
export const mapPath = (hash: string): string => `data/maps/${hash}`;

const messagePack = new Packr({ useRecords: false, variableMapSize: true });

export const encodeMap = (map: BakedMap): Uint8Array => messagePack.pack(map);
export const decodeMap = (bytes: Uint8Array): BakedMap => messagePack.unpack(bytes) as BakedMap;
