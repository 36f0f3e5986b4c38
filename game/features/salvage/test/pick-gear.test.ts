import { createRandom } from '@tidewake/sim';
import { itemTable } from '@tidewake/sim/internal';
import { makeItem } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { pickGear, pickTreasure } from '../server/pick-gear.ts';
import { salvage } from '../shared.ts';

it('picks gear of the nearest rarity that exists, and starter gear only as a last resort', () => {
  const stick = makeItem([salvage], 'stick', ['weapon'], { starter: 'worn' });
  const items = itemTable([
    stick,
    makeItem([salvage], 'oar', ['weapon'], { rarity: 'uncommon' }),
    makeItem([salvage], 'gaff', ['weapon'], { rarity: 'rare' }),
  ]);
  const random = createRandom(1);
  expect([0, 1].map((luck) => pickGear(items, luck, random)?.id)).toEqual(['oar', 'gaff']);
  expect(pickGear(itemTable([stick]), 1, random)).toBe(stick);
  expect(pickGear(itemTable([]), 1, random)).toBeUndefined();
});

it('stocks a loot marker with rare gear or, one time in three, a weapon that shoots', () => {
  const attack = { projectile: { speed: 20, range: 10 } };
  const items = itemTable([
    makeItem([salvage], 'sling', ['weapon'], { starter: 'bag', attack }),
    makeItem([salvage], 'bow', ['weapon'], { rarity: 'uncommon', attack }),
    makeItem([salvage], 'oar', ['weapon'], { rarity: 'uncommon' }),
    makeItem([salvage], 'gaff', ['weapon'], { rarity: 'rare' }),
  ]);
  const random = createRandom(1);
  const ids = Array.from({ length: 900 }, () => pickTreasure(items, random)!.id);
  expect(new Set(ids)).toEqual(new Set(['bow', 'gaff']));
  expect(ids.filter((id) => id === 'bow').length / 900).toBeCloseTo(1 / 3, 1);
});
