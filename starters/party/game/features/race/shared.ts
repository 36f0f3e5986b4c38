import { t } from '@colyseus/schema';
import { defineFeature, defineMessage, nonNegative, positive, type Ground } from '@tidewake/schema';
import { groundDistance, setVelocity } from '@tidewake/sim';
import { z } from 'zod';
import { matches, stepsPlayed } from '../matches/shared.ts';

/** A hero who falls past a checkpoint's island, or hangs on its side, has not reached it. */
const BELOW_UNITS = 0.5;

const bestTime = z.object({ heroId: z.string(), name: z.string(), ms: z.int() });
export type BestTime = z.infer<typeof bestTime>;
/** The fastest heroes on a map, followed by the one who asks if they are slower. */
export const boardRequest = defineMessage('raceBoard', z.object({ map: z.string() }), z.array(bestTime));
/** Tells a player that they have beaten their own best time. */
export const bestEvent = defineMessage('raceBest', z.object({}));

export const race = defineFeature({
  name: 'race',
  requires: [matches],
  config: z.strictObject({
    seconds: positive(3600).default(120).describe('The longest that a race lasts'),
    secondsAfterFirst: positive(3600).default(25).describe('What the others have left once one has finished'),
    points: z.array(z.int().min(0).max(1000)).max(200).default([10, 7, 5, 3, 2, 1]).describe('By place'),
    doubleJumpHeight: nonNegative(20).default(1.4),
  }),
  markers: {
    checkpoint: {
      order: z.int().min(1).max(255).describe('The highest is the finish'),
      radius: positive(100).default(5),
      spawn: z.string().max(64).describe('The spawn to which a fall brings a hero back'),
    },
    /** Bots run from each to the next. */
    waypoint: { order: z.int().min(1).max(1000) },
  },
  state: { room: { places: t.map('uint8') } },
  messages: [boardRequest, bestEvent],
  sounds: ['flip', 'checkpoint', 'fall', 'finish', 'best'],
  predicted: {
    hasFlipped: t.boolean().default(false),
    heldJump: t.boolean().default(false),
    /** How many the hero has passed. */
    checkpoints: t.uint8().default(0),
    /** From the start to the last of them. It counts the hero's own steps, so a slow link costs no time. */
    raceSteps: t.uint32().default(0),
  },

  step(motion, { jump }, { config, world }) {
    const isPressed = jump && !motion.heldJump;
    motion.heldJump = jump;
    if (!isPressed || motion.grounded || motion.coyoteSteps > 0 || motion.hasFlipped) return;
    const speed = Math.sqrt(2 * world.movement.gravity * config.doubleJumpHeight);
    // It would cut short the throw of a pad.
    if (speed === 0 || motion.riseSpeed > speed) return;
    setVelocity(motion, { y: speed });
    motion.hasFlipped = true;
  },

  afterStep(motion, _input, { island: map, tick }): void {
    if (motion.grounded) motion.hasFlipped = false;
    const [next, steps] = [checkpointsOn(map)[motion.checkpoints], stepsPlayed(motion, tick)];
    if (!next || steps === undefined) return;
    if (groundDistance(motion, next) > next.radius || motion.y < next.y - BELOW_UNITS) return;
    motion.checkpoints++;
    motion.raceSteps = steps;
  },
});

export const checkpointsOn = (map: Ground) =>
  race.markersOf(map, 'checkpoint').toSorted((a, b) => a.order - b.order);

/** As in 0:41.20. */
export function formatTime(ms: number): string {
  const hundredths = Math.round(ms / 10);
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, '0')}`;
}
