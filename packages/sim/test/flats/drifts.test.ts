import { expect, it } from 'vitest';
import { createIsland, createRandom, pickGear, planEbb, scatter, strandOf } from '../../src/index.ts';
import { item, table } from '../gear/items.ts';
import { worldWith } from '../island/worlds.ts';

const world = worldWith();
const strand = strandOf(createIsland(world));

it('leaves drifts both by the beach and far out, and puts more things far out', () => {
  for (let seed = 0; seed < 10; seed++) {
    const random = createRandom(seed);
    const ebb = planEbb(strand, world.flats, random);
    const spots = scatter(ebb, 24, random);
    expect(ebb.drifts).toHaveLength(10);
    expect(ebb.drifts[0]!.some(({ remoteness }) => remoteness < 0.1)).toBe(true);
    expect(ebb.drifts[9]!.some(({ remoteness }) => remoteness >= 0.9)).toBe(true);
    expect(spots).toHaveLength(24);
    expect(spots.filter(({ remoteness }) => remoteness > 0.45).length).toBeGreaterThan(12);
  }
});

it('uses the shore of a map that has no flats', () => {
  const plain = worldWith({ size: 100, scenery: false });
  const cliffs = Array.from({ length: 101 * 101 }, (_, index) => (index % 101 < 50 ? 5 : -5));
  const island = createIsland(plain, cliffs);
  const random = createRandom(1);
  const spots = scatter(planEbb(strandOf(island), plain.flats, random), 200, random);
  expect(island.flats).toEqual([]);
  expect(spots.map(({ x, z }) => island.heightAt(x, z))).toEqual(Array.from({ length: 200 }, () => 5));
});

it('picks gear of the nearest rarity that exists, and starter gear only as a last resort', () => {
  const stick = item('stick', ['weapon'], { starter: 'worn' });
  const items = table(
    stick,
    item('oar', ['weapon'], { rarity: 'uncommon' }),
    item('gaff', ['weapon'], { rarity: 'rare' }),
  );
  const random = createRandom(1);
  expect([0, 1].map((luck) => pickGear(items, luck, random)?.id)).toEqual(['oar', 'gaff']);
  expect(pickGear(table(stick), 1, random)).toBe(stick);
  expect(pickGear(table(), 1, random)).toBeUndefined();
});
