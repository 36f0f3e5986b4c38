import { expect, it } from 'vitest';
import { Foes } from '../server/foes.ts';

it('gives the foes near a place on its map, each where a screen showed it', () => {
  // Every foe has run east at 1 u a second.
  const history = { follow() {}, seenAt: ({ x, y, z }, seenMs) => ({ x: x - (1000 - seenMs) / 1000, y, z }) };
  const foes = new Foes(history);
  const [near, far, elsewhere] = [{ x: 2 }, { x: 50 }, { x: 2, map: 1 }].map((at) => ({
    at: { y: 0, z: 0, ...at },
    radius: 0.5,
    hit: () => false,
  }));
  for (const foe of [near, far, elsewhere]) foes.add(foe);

  expect(foes.seenNear({ x: 0, y: 0, z: 0 }, 2, 500)).toEqual([
    { foe: near, position: { x: 1.5, y: 0, z: 0 } },
  ]);
});
