import { colour, defineFeature, switchName, type Vec3 } from '@tidewake/schema';
import { groundDistance, perMap } from '@tidewake/sim';
import { z } from 'zod';

/** A marker is often left a little above its floor. */
const HOVER_UNITS = 1;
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
      colour: colour.default('#ffb020'),
      visible: z.boolean().default(true).describe('False if you draw it yourself, or to hide it'),
    },
  },
  sounds: ['down', 'up'],
});

/** A map's plates, each laid on its floor. */
export const platesOn = perMap((map) =>
  plates.markersOf(map, 'plate').map((plate) => {
    const floor = map.floorBelow(plate.x, plate.y, plate.z) ?? -Infinity;
    return { ...plate, y: plate.y - floor <= HOVER_UNITS ? floor : plate.y };
  }),
);

export type Plate = ReturnType<typeof platesOn>[number];

/** Whether a living hero on the plate's map presses it. The page asks too, so that a plate sinks with no wait. */
export function presses(plate: Plate, isDown: boolean, feet: Vec3, grounded: boolean): boolean {
  const above = feet.y - plate.y;
  const isLowEnough = grounded ? above <= STEP_UNITS : isDown && above <= JUMP_UNITS;
  return isLowEnough && above >= -STEP_UNITS && groundDistance(plate, feet) <= plate.radius;
}
