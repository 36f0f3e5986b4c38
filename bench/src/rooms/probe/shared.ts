import { defineFeature, defineMessage } from '@tidewake/schema';
import { z } from 'zod';

/** Asks how late the room's ticks have been, and how much CPU the process has used, since the last such request. */
export const lapRequest = defineMessage(
  'lap',
  z.object({}),
  z.object({ longestMs: z.number(), p99Ms: z.number(), cpuMs: z.number(), seconds: z.number() }),
);

/** Collects the garbage, and asks what is left. `rooms` counts those in memory, open or not. */
export const memoryRequest = defineMessage(
  'memory',
  z.object({}),
  z.object({ heapBytes: z.number(), codeBytes: z.number(), externalBytes: z.number(), rooms: z.number() }),
);

/** Has the room close as soon as it is empty, and not half a minute later. */
export const closeWhenEmptyRequest = defineMessage('closeWhenEmpty', z.object({}));

/** Measures a server from inside. It uses only what any feature can. */
export const probe = defineFeature({
  name: 'probe',
  messages: [lapRequest, memoryRequest, closeWhenEmptyRequest],
});
