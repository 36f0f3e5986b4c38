import { colour, markerTarget, type Vec3 } from '@tidewake/schema';
import { groundDistance } from '@tidewake/sim';
import { z } from 'zod';

/** Feet may be this far above or below a pad: on a slope, or on a mesh that stands for it. */
const STEP_UNITS = 0.6;

export const PAD_KEYS = {
  to: markerTarget.optional().describe('Where a hero lands. Left out, they go straight up, and can steer'),
  height: z.number().min(0.1).max(200).default(2).describe('The top of the arc, above its higher end'),
  radius: z.number().min(0.5).max(1000).default(0.9),
  rides: z
    .boolean()
    .default(true)
    .describe('Whether it goes with a mover that it is parented to or stands on'),
  colour: colour.default('#35d0ff'),
  visible: z.boolean().default(true).describe('False if you draw it yourself'),
};

const point = z.object({ x: z.number(), y: z.number(), z: z.number() });

/** A pad as the server has worked it out, on its floor and with a place for `to`. */
export const padFormat = point.extend({
  ...PAD_KEYS,
  to: point.optional(),
  ride: point.extend({ mover: z.int() }).optional(),
  /** It lands a hero on pads that would bring them back, again and again. */
  leadsBack: z.boolean(),
});
export type Pad = z.infer<typeof padFormat>;

/** @param at where the pad is, if a mover carries it */
export const isOnPad = (pad: Vec3 & { radius: number }, feet: Vec3, at: Vec3 = pad): boolean =>
  Math.abs(feet.y - at.y) <= STEP_UNITS && groundDistance(at, feet) <= pad.radius;
