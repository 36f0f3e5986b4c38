import { defineFeature } from '@tidewake/schema';
import type { Block } from '@tidewake/sim';
import { z } from 'zod';
import { flats } from '../flats/shared.ts';
import { hints } from '../hints/shared.ts';
import { levers } from '../levers/shared.ts';
import { plates } from '../plates/shared.ts';

/** The id of its map in `world.json`, the spawn on the first map that its door leads back to, and its vault's lever. */
export const CAVE = { map: 'cave', wayOut: 'cave-mouth', lever: 'vault-lever' };

/** Two sides, a back and a roof, open to the south. */
export const MOUTH: Block[] = [
  { foot: [-2.5, -0.5, -0.2], size: [2.2, 4, 4.4] },
  { foot: [2.5, -0.5, -0.2], size: [2.2, 4, 4.4] },
  { foot: [0, -0.5, -2.2], size: [4, 4, 2.6] },
  { foot: [0, 3.2, -0.4], size: [5, 1.6, 4.4] },
];

/** A rock on the far flats, with a door to the cave. The cave itself is an ordinary map. */
export const cave = defineFeature({
  name: 'cave',
  requires: [flats, hints, levers, plates],
  layout: z.object({ x: z.number(), y: z.number(), z: z.number() }),
});
