import { defineFeature, nonNegative, positive, type Vec2, type Water, type World } from '@tidewake/schema';
import { groundDistance, type Surroundings } from '@tidewake/sim';
import { z } from 'zod';
import { jetty } from './shared/jetty.ts';
import { sceneryPiece } from './shared/pieces.ts';
import { trail } from './shared/trails.ts';

/** The seeded island: its shape, trails and scenery, and the camp at home, where heroes heal. */
export const island = defineFeature({
  name: 'island',
  keys: {
    island: {
      scenery: z
        .boolean()
        .default(true)
        .describe('Whether the built-in camp, rocks, wreck and plants appear'),
    },
    vitals: {
      campRadius: positive().default(8).describe('How far from home the camp reaches'),
      campHealPerSecond: nonNegative().default(5),
    },
  },
  layout: z.object({ scenery: z.array(sceneryPiece), trails: z.array(trail), jetty: jetty.optional() }),
});

/** The sea that the island is shaped for, where nothing else says what water it has. */
export const USUAL_SEA: Water = { lowLevel: 0, highLevel: 2.2, wadeDepth: 1.2 };

export const campRadiusOf = (world: World): number => island.keysOf(world).vitals.campRadius;

export function isInCamp(
  { island: { home, index }, world }: Pick<Surroundings, 'island' | 'world'>,
  at: Vec2 & { map?: number },
): boolean {
  return index === 0 && !at.map && groundDistance(at, home) <= campRadiusOf(world);
}
