import { createRandom } from '@tidewake/sim';
import { itemTable } from '@tidewake/sim/internal';
import { mapWith, itemsWith, makeItem, worldWith } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { combat } from '../../combat/shared.ts';
import { flats } from '../../flats/shared.ts';
import { planEbb, strandOf } from '../../flats/shared/drifts.ts';
import { washUp, type Find } from '../server/wash-up.ts';
import { salvage } from '../shared.ts';

const world = worldWith([salvage]);
const island = await mapWith([salvage]);
const SLING = makeItem([salvage], 'sling', ['weapon'], { attack: { projectile: { speed: 20, range: 10 } } });
const ITEMS = itemTable([...itemsWith([salvage]).items, SLING]);
const rules = { ...salvage.configOf(world), piecesPerTide: 100, piecesPerPlayer: 2, gearPerTide: 5 };

function tide(seed: number, heroCount = 0): Find[] {
  const random = createRandom(seed);
  return washUp(planEbb(strandOf(island), flats.configOf(world), random), heroCount, ITEMS, rules, random);
}

it('washes up more for a crowd, up to half as much again', () => {
  expect([0, 10, 200].map((heroCount) => tide(1, heroCount).length)).toEqual([105, 125, 155]);
});

it('washes up one item that stacks for every ten pieces, and never in place of gear', () => {
  const apple = makeItem([salvage], 'apple', [], { stack: 20 });
  const key = makeItem([salvage], 'key', []);
  const random = createRandom(1);
  const ebb = planEbb(strandOf(island), flats.configOf(world), random);
  const finds = washUp(ebb, 0, itemTable([apple, key]), rules, random);
  expect(finds.flatMap((find) => find.item ?? [])).toEqual(Array(10).fill('apple'));
});

it('leaves everything clear of rocks, on ground that the tide covers', () => {
  const finds = [1, 2, 3, 4, 5].flatMap((seed) => tide(seed));
  const misplaced = finds.filter(
    ({ x, z }) => !island.isClear(x, z, 0.1) || island.heightAt(x, z) > island.water!.highLevel,
  );
  expect(misplaced).toEqual([]);
});

it('leaves richer salvage farther from dry land', () => {
  const finds = [1, 2, 3].flatMap((seed) => tide(seed));
  const [timber, cask, chest] = (['timber', 'cask', 'chest'] as const).map((wanted) => {
    const distances = finds
      .filter(({ kind }) => kind === wanted)
      .map(({ x, z }) => Math.hypot(island.nearestShore(x, z).x - x, island.nearestShore(x, z).z - z));
    return distances.reduce((sum, distance) => sum + distance) / distances.length;
  });
  expect(cask).toBeGreaterThan(timber!);
  expect(chest).toBeGreaterThan(cask!);
});

it('brings a weapon that shoots with every ebb', () => {
  const shoots = (find: Find) =>
    find.kind === 'gear' && combat.itemOf(ITEMS.get(find.item)!).attack?.projectile;
  expect([1, 2, 3, 4, 5, 6].filter((seed) => !tide(seed).some(shoots))).toEqual([]);
});
