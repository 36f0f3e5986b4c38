import { MapSchema } from '@colyseus/schema';
import type { Pickup } from '@tidewake/schema';
import { createRandom, groundDistance } from '@tidewake/sim';
import { expect, it } from 'vitest';
import { Ground } from '../../src/salvage/ground.ts';

it('finds just what a search of everything would, on both sides of the axes', () => {
  const random = createRandom(3);
  const spot = () => ({ x: random() * 12 - 6, z: random() * 12 - 6 });
  const spots = Array.from({ length: 60 }, spot);
  const ground = new Ground(new MapSchema<Pickup>(), 1.1);
  for (const at of spots) ground.put({ kind: 'timber', ...at });

  for (const at of Array.from({ length: 500 }, spot)) {
    expect(ground.inReach(at).map(({ x, z }) => ({ x, z }))).toEqual(
      spots.filter((other) => groundDistance(at, other) <= 1.1),
    );
  }
});

it('lets a write that outlasts the flood remove nothing of the next tide', () => {
  const shown = new MapSchema<Pickup>();
  const ground = new Ground(shown, 1);
  const here = { x: 0, z: 0 };
  ground.put({ kind: 'timber', ...here });
  const [taken] = ground.inReach(here);
  ground.clear();
  ground.put({ kind: 'chest', ...here });
  ground.remove(taken!);
  expect([...shown.values()].map(({ kind }) => kind)).toEqual(['chest']);
  expect(ground.inReach(here)).toHaveLength(1);
});
