import { mapWith, worldWith } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { MAPS } from '../../island/test/maps.ts';
import { salvage } from '../../salvage/shared.ts';
import { beacon } from '../shared.ts';

it.each([...MAPS.filter((_, index) => index % 3 === 0), { scenery: false }])(
  'stands the beacon on a dry, solid plinth on %j',
  async (keys) => {
    const map = await mapWith([beacon], worldWith([beacon], { island: keys }));
    const { site, hasPlinth } = beacon.layoutOf(map)!;
    expect(site.y).toBeGreaterThan(map.water!.highLevel);
    expect([hasPlinth, map.isClear(site.x, site.z, 0.1)]).toEqual([true, false]);
  },
);

it('leaves nothing in its place when the feature is gone', async () => {
  const { site } = beacon.layoutOf(await mapWith([beacon]))!;
  expect((await mapWith([salvage])).isClear(site.x, site.z, 0.1)).toBe(true);
});
