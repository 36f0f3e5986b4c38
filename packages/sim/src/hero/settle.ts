import { NO_MOVER, type Motion } from '@tidewake/schema';
import { pushOutOfMovers } from './movers/escape.ts';
import { placeAt } from './movers/meet-movers.ts';
import { updateCarrier } from './movers/riding.ts';
import { releaseView, stepViewOf } from './movers/step-view.ts';
import type { Surroundings } from './footing.ts';

/** For a hero who has been set down: they have no push, are in no mover, and ride the one that they stand on. */
export function settleHero(motion: Motion, around: Surroundings): void {
  motion.pushX = motion.pushZ = 0;
  motion.crushed = false;
  motion.mover = NO_MOVER;
  const view = stepViewOf(around);
  const feet = { x: motion.x, y: motion.y, z: motion.z };
  if (pushOutOfMovers(view.island, feet)) placeAt(motion, feet);
  updateCarrier(motion, view);
  releaseView(view);
}
