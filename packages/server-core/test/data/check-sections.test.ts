import { defineFeature } from '@tidewake/schema';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { loadData } from '../../src/data/index.ts';
import { defineServer } from '../../src/index.ts';
import { projectAt } from '../../src/parts/project.ts';
import { PROJECT, folderWith, optionsFor } from './folder.ts';

it("gives the line of what a feature's check finds", async () => {
  const feature = defineFeature({
    name: 'tour',
    config: z.object({ stops: z.array(z.string()).default([]) }),
  });
  const part = defineServer(feature, {
    check: ({ config }) =>
      config.stops.map((stop, index) => ({ path: ['stops', index], message: `no ${stop}` })),
  });
  const modules = { 'tour/shared.ts': { feature }, 'tour/server.ts': { default: part } };
  const project = { ...projectAt('', modules), builtInData: PROJECT.builtInData };
  const folder = folderWith({
    'world.json': '{ "island": { "size": 64 },\n"tour": { "stops": ["attic"] } }',
  });
  await expect(loadData({ ...optionsFor(['--data', folder]), project })).rejects.toThrow(
    'world.json:2:21: tour.stops[0]: no attic',
  );
});
