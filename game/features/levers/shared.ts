import { t } from '@colyseus/schema';
import { colour, defineFeature, nonNegative, switchName } from '@tidewake/schema';
import { perMap } from '@tidewake/sim';
import { z } from 'zod';
import { use } from '../use/shared.ts';

/** A marker that turns a switch over, or on for a time, when a hero beside it presses Use. */
export const levers = defineFeature({
  name: 'levers',
  requires: [use],
  markers: {
    lever: {
      switch: switchName.describe('The switch that it works'),
      seconds: nonNegative(86_400)
        .default(0)
        .describe('For how long a pull holds the switch on. With 0, each pull turns the switch over'),
      yawDegrees: z.number().min(-1e6).max(1e6).default(0).describe('The way that its handle is pulled'),
      rides: z
        .boolean()
        .default(true)
        .describe('Whether it goes with a mover that it is parented to or stands on'),
      colour: colour.default('#ffb020'),
      visible: z.boolean().default(true).describe('False if you draw it yourself'),
    },
  },
  /** The levers that are pulled, by id, each with the room's time at which it springs back. 0 is never. */
  state: { room: { pulled: t.map('float64') } },
  sounds: ['pull', 'tick'],
});

/** A map's levers. An id is the same in every room, and no two maps share one. */
export const leversOn = perMap((map) =>
  levers.markersOf(map, 'lever').map((lever, index) => ({ ...lever, id: `${map.id} ${index}` })),
);

export type Lever = ReturnType<typeof leversOn>[number];
