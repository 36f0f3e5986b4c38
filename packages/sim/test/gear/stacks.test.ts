import { BAG_SIZE, Refusal } from '@tidewake/schema';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addItem, countItems, removeItem, roomFor, takeItems } from '../../src/gear/bag.ts';
import { equip } from '../../src/gear/equip.ts';
import type { Inventory } from '../../src/gear/inventory.ts';
import { starterInventory } from '../../src/gear/starter.ts';
import { packItems, unpackItems } from '../../src/gear/stored.ts';
import { ITEMS, item, table, withFullBag } from './items.ts';

const potion = item('potion', [], { stack: 5 });
const items = table(...ITEMS.values(), potion);
const empty = { bag: [], worn: {}, items };
const holding = (count, rest = {}) => addItem(empty, { uid: 'p', item: 'potion', count, ...rest });
const counts = ({ bag }: Inventory) => bag.map(({ count }) => count);

it('fills stacks before new cells, and a stack keeps its uid', () => {
  const more = addItem(holding(3), { uid: 'q', item: 'potion', count: 9 });
  expect(counts(more)).toEqual([5, 5, 2]);
  expect(more.bag[0].uid).toBe('p');
  expect(new Set(more.bag.map(({ uid }) => uid)).size).toBe(3);
});

it('gives each item that does not stack a cell, and no count', () => {
  expect(counts(addItem(empty, { item: 'ring', count: 2 }))).toEqual([undefined, undefined]);
});

it('lets a full bag take what fits a stack, and all or none of more', () => {
  const full = { ...withFullBag(holding(3)), items };
  expect(roomFor(full.bag, potion)).toBe(2);
  expect(addItem(full, { item: 'potion', count: 2 }).bag[0].count).toBe(5);
  expect(() => addItem(full, { item: 'potion', count: 3 })).toThrow('bag is full');
  expect(() => addItem(full, { item: 'potion', gift: true })).toThrow('bag is full');
});

it('refuses an id that items.json lacks, so that nobody pays for it', () => {
  expect(() => addItem(empty, { item: 'potoin' })).toThrow('no item "potoin"');
});

it('keeps gifts apart from what was found, and takes them first', () => {
  const both = addItem(holding(2), { item: 'potion', count: 3, gift: true });
  expect(counts(both)).toEqual([2, 3]);
  expect(takeItems(both, 'potion', 4).bag).toEqual([{ uid: 'p', item: 'potion', count: 1 }]);
  expect(() => takeItems(both, 'potion', 6)).toThrow('you need 6, and have 5');
});

it('removes one from a stack, or as many as it holds', () => {
  expect(counts(removeItem(holding(3), 'p'))).toEqual([2]);
  expect(removeItem(holding(3), 'p', 3).bag).toEqual([]);
  expect(() => removeItem(holding(3), 'p', 4)).toThrow('do not have that many');
});

it.each([-1, 1.5, NaN])('names a count of %d as a mistake', (count) => {
  expect(() => holding(count)).toThrow(RangeError);
  expect(() => removeItem(holding(3), 'p', count)).toThrow(RangeError);
  expect(() => takeItems(holding(3), 'potion', count)).toThrow(RangeError);
});

it('refuses to wear what has no slots, and wears one of a stack that has been given some', () => {
  expect(() => equip(holding(3), 'p', items)).toThrow('cannot be worn');
  const { bag, worn } = equip(holding(3), 'p', table(item('potion', ['trinket'])));
  expect(bag).toEqual([{ uid: 'p', item: 'potion', count: 2 }]);
  expect(worn.trinket).toEqual({ uid: expect.not.stringMatching(/^p$/), item: 'potion' });
});

it('stacks single items once their kind has a stack', () => {
  const singles = 'abcdefg'.split('').map((uid) => ({ uid, item: 'potion', slot: null }));
  const { inventory, merged } = unpackItems([...singles, { ...singles[0], uid: 'h', gift: true }], items);
  expect(counts(inventory)).toEqual([5, 2, 1]);
  expect(merged).toEqual('bcdeg'.split(''));
});

it('starts a hero with the starter count', () => {
  const starter = table(item('potion', [], { stack: 5, starter: 'bag', starterCount: 3 }));
  expect(starterInventory(starter, () => 'p').bag).toEqual([{ uid: 'p', item: 'potion', count: 3 }]);
});

it('loses and doubles none, whatever happens to the entry in items.json', () => {
  const entries = [
    [potion],
    [item('potion', [], { stack: 2 })],
    [item('potion', [])],
    [item('potion', ['trinket'])],
    [],
  ];
  const step = fc.record({
    entry: fc.constantFrom(...entries),
    do: fc.constantFrom('add', 'add', 'take', 'wear'),
    count: fc.integer({ min: 1, max: 30 }),
    gift: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(step, { minLength: 30, maxLength: 40 }), (steps) => {
      let [stored, expected] = [[], 0];
      for (const { entry, count, gift, ...next } of steps) {
        const today = table(...entry);
        const { inventory, unseen } = unpackItems(stored, today);
        let after = { ...inventory, items: today };
        try {
          if (next.do === 'add') after = addItem(after, { item: 'potion', count, gift });
          if (next.do === 'take') after = takeItems(after, 'potion', count);
          if (next.do === 'wear') after = equip(after, after.bag[0]?.uid, today);
          expected += { add: count, take: -count, wear: 0 }[next.do];
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        stored = packItems(after, unseen);
        expect(after.bag.length).toBeLessThanOrEqual(BAG_SIZE);
        expect(countItems(stored, 'potion')).toBe(expected);
        expect(new Set(stored.map(({ uid }) => uid)).size).toBe(stored.length);
      }
    }),
    { seed: 5, numRuns: 30 },
  );
});
