import type { Block } from '@tidewake/sim';
import { z } from 'zod';

/** It runs south from the middle of its deck's landward end, and stairs go down `drop` from the other. */
export const jetty = z.object({
  x: z.number(),
  y: z.number(),
  z: z.number(),
  length: z.number(),
  drop: z.number(),
});
export type Jetty = z.infer<typeof jetty>;

export const JETTY_WIDTH = 2.8;
export const DECK_THICKNESS = 0.18;
const POST_SPACING = 4;
const STEP = { rise: 0.22, run: 0.4 };

export const stairsLength = (drop: number): number => Math.ceil(drop / STEP.rise) * STEP.run;

/** Its parts, which are drawn and solid alike, measured from its own place. */
export function jettyParts({ length, drop }: Jetty): { deck: Block; posts: Block[]; steps: Block[] } {
  const posts = Array.from(
    { length: Math.floor(length / POST_SPACING) + 1 },
    (_, index) => length - 0.2 - index * POST_SPACING,
  )
    .filter((along) => along > 0)
    .flatMap((along) =>
      [-1, 1].map((side): Block => ({
        foot: [(side * JETTY_WIDTH) / 2, -drop - 1, along],
        size: [0.3, drop + 1.75, 0.3],
      })),
    );
  const steps = Array.from({ length: Math.ceil(drop / STEP.rise) }, (_, index): Block => ({
    foot: [0, -(index + 2) * STEP.rise, length + (index + 0.5) * STEP.run],
    size: [JETTY_WIDTH - 0.4, STEP.rise, STEP.run],
  }));
  return {
    deck: { foot: [0, -DECK_THICKNESS, length / 2], size: [JETTY_WIDTH, DECK_THICKNESS, length] },
    posts,
    steps,
  };
}
