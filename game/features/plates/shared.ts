import { colour, defineFeature, switchName, type Vec3 } from '@tidewake/schema';
import { groundDistance, layOnFloor, perMap } from '@tidewake/sim';
import { z } from 'zod';

/** Feet may be this far above or below a plate: on a slope, or on a mesh that stands for it. */
const STEP_UNITS = 0.6;
/** A jump on a plate that is down does not let it up. */
const JUMP_UNITS = 1.6;

/** A marker that holds a switch on while a hero stands there. */
export const plates = defineFeature({
  name: 'plates',
  markers: {
    plate: {
      switch: switchName.describe('The switch that it holds on'),
      radius: z.number().min(0.1).max(1000).default(0.9),
      rides: z
        .boolean()
        .default(true)
        .describe('Whether it goes with a mover that it is parented to or stands on'),
      colour: colour.default('#ffb020'),
      visible: z.boolean().default(true).describe('False if you draw it yourself, or to hide it'),
    },
  },
  sounds: ['down', 'up'],
});

/** A map's plates, each laid on its floor. */
export const platesOn = perMap((map) =>
  plates.markersOf(map, 'plate').map((plate) => layOnFloor(map, plate)),
);

export type Plate = ReturnType<typeof platesOn>[number];

/**
 * Whether a living hero on the plate's map presses it. The page asks too, so that a plate sinks with no wait.
 * @param at where the plate is at that hero's time
 */
export function presses(plate: Plate, at: Vec3, isDown: boolean, feet: Vec3, grounded: boolean): boolean {
  const above = feet.y - at.y;
  const isLowEnough = grounded ? above <= STEP_UNITS : isDown && above <= JUMP_UNITS;
  return isLowEnough && above >= -STEP_UNITS && groundDistance(at, feet) <= plate.radius;
}
