import { markersOf } from '@tidewake/schema/internal';
import { groundDistance, standingSpot } from '@tidewake/sim';
import { mapWith, worldWith } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { cave } from '../shared.ts';

const islandOf = (island: object) => mapWith([cave], worldWith([cave], { island, maps: { cave: {} } }));

it.each([7, 1, 12, 99])(
  'opens on the far flats of seed %i, with a doorstep from which home can be reached',
  async (seed) => {
    const map = await islandOf({ seed });
    const [[door], [doorstep]] = [markersOf(map, 'door'), markersOf(map, 'spawn')];
    expect(groundDistance(door!, map.home)).toBeGreaterThan(60);
    expect(door!.y).toBeLessThan(map.water!.highLevel - map.water!.wadeDepth);
    expect(standingSpot(map, doorstep!)).toBeDefined();
    expect(map.isReachable(map.ground.indexNear(doorstep!.x, doorstep!.z))).toBe(true);
  },
);

it("puts no rock on an island without the demo's scenery, where the cave's door leads home", async () => {
  const map = await islandOf({ scenery: false });
  expect([map.solids.count, markersOf(map, 'door')]).toEqual([0, []]);
  expect(markersOf(map, 'spawn')).toMatchObject([{ name: 'cave-mouth', x: map.home.x, z: map.home.z }]);
});

it('leaves the way out where the data has put it', async () => {
  const map = await islandOf({ markers: [{ type: 'spawn', name: 'cave-mouth', at: [2, 0, -25] }] });
  expect(markersOf(map, 'spawn')).toMatchObject([{ x: 2, z: -25 }]);
});
