import { MapSchema } from '@colyseus/schema';
import { createRandom, groundDistance } from '@tidewake/sim';
import { worldWith } from '@tidewake/tools/testing';
import { mapOn } from '@tidewake/tools/internal/testing';
import { expect, it } from 'vitest';
import { PickupGrid } from '../server/pickup-grid.ts';
import type { Pickup } from '../shared.ts';

const maps = [mapOn(() => 0, worldWith([], { island: { size: 64 } }))];

it('finds just what a search of everything would, on both sides of the axes', () => {
  const random = createRandom(3);
  const spot = () => ({ x: random() * 12 - 6, z: random() * 12 - 6 });
  const spots = Array.from({ length: 60 }, spot);
  const pickups = new PickupGrid(new MapSchema<Pickup>(), 1.1, maps);
  for (const at of spots) pickups.put({ kind: 'timber', ...at });

  for (const at of Array.from({ length: 500 }, spot)) {
    expect(pickups.inReach({ ...at, y: 0 }).map(({ x, z }) => ({ x, z }))).toEqual(
      spots.filter((other) => groundDistance(at, other) <= 1.1),
    );
  }
});

it('lets a write that outlasts the flood remove nothing of the next tide', () => {
  const shown = new MapSchema<Pickup>();
  const pickups = new PickupGrid(shown, 1, maps);
  const here = { x: 0, y: 0, z: 0 };
  pickups.put({ kind: 'timber', ...here });
  const [taken] = pickups.inReach(here);
  pickups.clear();
  pickups.put({ kind: 'chest', ...here });
  pickups.remove(taken!);
  expect([...shown.values()].map(({ kind }) => kind)).toEqual(['chest']);
  expect(pickups.inReach(here)).toHaveLength(1);
});

it.each([3.3, 7.7, 18.7, 27.5])('finds a pick-up at %d, whose reach ends on the edges of a square', (at) => {
  const pickups = new PickupGrid(new MapSchema<Pickup>(), 1.1, maps);
  const lying = pickups.put({ kind: 'timber', x: at, z: at });
  expect(pickups.inReach(lying)).toEqual([lying]);
  pickups.remove(lying);
  expect(pickups.inReach(lying)).toEqual([]);
});
