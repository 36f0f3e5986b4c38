// The contract: what the server and every client must agree on.
import { schema, t } from '@colyseus/schema';
import { STEP_SECONDS, defineFeature, poseFields, positive } from '@tidewake/schema';
import { z } from 'zod';

/** Anything with a pose can be shown to just those who are near it. */
export const Coin = schema(poseFields(), 'Coin');

export const coins = defineFeature({
  name: 'coins',

  // The "coins" section of world.json.
  config: z.strictObject({
    count: z.int().min(0).max(200).default(16),
    sprintFactor: positive(4).default(1.6),
    staminaSeconds: positive().default(2),
  }),

  // Replicated: the server changes it, and clients are sent the changes.
  state: { room: { lying: t.map(Coin).view() } },

  // Stored: the database keeps it for each hero, and their owner is sent it.
  stored: z.object({ collected: z.int().default(0) }),

  // Predicted: the server and the hero's own client both run `step`, so a sprint starts at once on any network.
  buttons: ['sprint'],
  predicted: { stamina: t.float32().default(1) },
  step(motion, input, { config }) {
    const share = STEP_SECONDS / config.staminaSeconds;
    const wanted = input.sprint && (input.moveX !== 0 || input.moveZ !== 0);
    motion.stamina = wanted ? Math.max(0, motion.stamina - share) : Math.min(1, motion.stamina + share / 2);
    return { speedFactor: wanted && motion.stamina > 0 ? config.sprintFactor : 1 };
  },
});
