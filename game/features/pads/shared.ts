import { t } from '@colyseus/schema';
import { NO_MOVER, defineFeature, defineMessage, nextCount } from '@tidewake/schema';
import { setVelocity, stepsIn } from '@tidewake/sim';
import { z } from 'zod';
import { flightBetween, keepOnCourse } from './shared/flight.ts';
import { PAD_KEYS, isOnPad, padFormat } from './shared/pad.ts';

const NO_PAD = -1;
/** Running would add to the throw, and carry a hero past where they should land. */
const NO_RUNNING = { speedFactor: 0 };

/** Tells the others that a hero has been thrown from this place. */
export const thrownEvent = defineMessage(
  'padThrown',
  z.object({ x: z.number(), y: z.number(), z: z.number() }),
);

/** A marker that throws a hero to a place. The throw is predicted, so it starts at once on any network. */
export const pads = defineFeature({
  name: 'pads',
  markers: { pad: PAD_KEYS },
  layout: z.array(padFormat),
  predicted: {
    /** The pad that threw the hero, until they stand clear of every pad. */
    padIndex: t.int32().default(NO_PAD),
    /** The steps that are left of the throw. */
    padSteps: t.uint16().default(0),
    /** Changes with each throw. */
    padThrows: t.uint8().default(0),
  },
  messages: [thrownEvent],
  sounds: ['throw'],

  step(motion, _input, { island: map, world: { movement } }): { speedFactor: number } | undefined {
    const all = pads.layoutOf(map);
    if (!all) return undefined;
    const last = all[motion.padIndex];

    if (!motion.grounded) {
      if (motion.padSteps === 0) return undefined;
      if (--motion.padSteps === 0) setVelocity(motion, { x: 0, z: 0 });
      else if (!last || !keepOnCourse(motion, last, motion.padSteps, movement)) motion.padSteps = 0;
      return motion.padSteps > 0 ? NO_RUNNING : undefined;
    }

    motion.padSteps = 0;
    const pad = all.find((each) => isOnPad(each, motion, map.placeOf(each)));
    if (!pad) motion.padIndex = NO_PAD;
    // Without this, two pads that face each other, or one whose way is blocked, would never let a hero go.
    const wouldTrap = last?.to !== undefined && (last.leadsBack || last === pad);
    if (!pad || wouldTrap || !motion.alive) return undefined;

    const { steps, velocity } = flightBetween(motion, pad.to ?? motion, pad.height, movement.gravity);
    setVelocity(motion, velocity);
    motion.padIndex = all.indexOf(pad);
    motion.padThrows = nextCount(motion.padThrows);
    if (!pad.to) return undefined;
    // A dash and a ride end, since they too would add to the throw.
    motion.mover = NO_MOVER;
    motion.dashSteps = Math.max(motion.dashSteps, stepsIn(movement.dashSeconds));
    motion.padSteps = steps;
    return NO_RUNNING;
  },
});
