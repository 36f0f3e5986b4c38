import { MapSchema } from '@colyseus/schema';
import { worldWith } from '@tidewake/tools/testing';
import { mapOn } from '@tidewake/tools/internal/testing';
import { expect, it } from 'vitest';
import { PickupGrid } from '../server/pickup-grid.ts';
import { Spoils } from '../server/spoils.ts';
import { salvage, type Pickup } from '../shared.ts';

const world = worldWith([salvage], { island: { size: 64 } });
const SEA = { lowLevel: 0, highLevel: 2, wadeDepth: 1 };
const beach = (x: number) => (x < 0 ? 1 : 5);

/** Drops pearls at these x, and gives the x of those that are left after a flood. */
function afterFlood(water: typeof SEA | undefined, xs: number[]): number[] {
  const maps = [mapOn(beach, world, water)];
  const pickups = new PickupGrid(new MapSchema<Pickup>(), 1, maps);
  const spoils = new Spoils(maps, pickups);
  for (const x of xs) spoils.drop({ x, y: beach(x), z: 0 });
  pickups.clear((lying) => !spoils.isDry(lying));
  return [...new Set(xs)].flatMap((x) => pickups.inReach({ x, y: beach(x), z: 0 }).map(() => x));
}

it('loses a pearl to the flood only where the sea comes', () => {
  expect(afterFlood(SEA, [-10, 10])).toEqual([10]);
  expect(afterFlood(undefined, [-10, 10])).toEqual([-10, 10]);
});

it('keeps the newest 200 on dry ground', () => {
  const newest = Array<number>(200).fill(10);
  expect(afterFlood(undefined, [20, ...newest])).toEqual(newest);
});
