import { BAG_SIZE, Refusal, type Slot } from '@tidewake/schema';
import { SLOTS } from '@tidewake/schema/internal';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { equip, unequip } from '../../src/gear/equip.ts';
import { addItem, removeItem } from '../../src/gear/bag.ts';
import type { Inventory, ItemTable } from '../../src/gear/inventory.ts';
import { packItems, unpackItems, type StoredItem } from '../../src/gear/stored.ts';
import { ITEMS, item, table } from './items.ts';

const itemId = fc.constantFrom(...ITEMS.keys());
const slot = fc.constantFrom(...new Set([...ITEMS.values()].flatMap((each) => each.slots)));

/** items.json as a designer might leave it: some ids gone, and some with other slots. */
const editedTable = fc
  .tuple(
    fc.subarray([...ITEMS.values()], { minLength: 5 }),
    fc.array(
      fc.tuple(itemId, fc.uniqueArray(slot, { minLength: 1, maxLength: 3 }), fc.constantFrom('all', 'any')),
      {
        maxLength: 2,
      },
    ),
  )
  .map(([kept, edits]) => table(...kept, ...edits.map(([id, slots, fit]) => item(id, slots, { fit }))));

const step = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      do: fc.constant('equip'),
      pick: fc.nat(),
      slot: fc.option(slot, { nil: undefined, freq: 2 }),
    }),
  },
  { weight: 3, arbitrary: fc.record({ do: fc.constant('unequip'), slot }) },
  { weight: 5, arbitrary: fc.record({ do: fc.constant('add'), item: itemId }) },
  { weight: 1, arbitrary: fc.record({ do: fc.constant('remove'), pick: fc.nat() }) },
  { weight: 1, arbitrary: fc.record({ do: fc.constant('edit'), items: editedTable }) },
);

function expectSound(inventory: Inventory, items: ItemTable): void {
  expect(inventory.bag.length).toBeLessThanOrEqual(BAG_SIZE);
  for (const { uid, item: id } of Object.values(inventory.worn)) {
    const { fit, slots } = items.get(id)!;
    const filled: Slot[] = SLOTS.filter((each) => inventory.worn[each]?.uid === uid);
    // Had another item taken one of its slots, it would fill too few.
    expect(filled).toHaveLength(fit === 'all' ? slots.length : 1);
    expect(slots).toEqual(expect.arrayContaining(filled));
  }
}

it('loses nothing, doubles nothing and fills no slot twice, under any order of changes', () => {
  let fullBagRefusals = 0;
  const startingBag = fc.array(itemId, { minLength: BAG_SIZE - 3, maxLength: BAG_SIZE });

  fc.assert(
    fc.property(startingBag, fc.array(step, { minLength: 30, maxLength: 60 }), (ids, steps) => {
      let items = ITEMS;
      let stored: StoredItem[] = ids.map((id, index) => ({ uid: `start-${index}`, item: id, slot: null }));
      let expected = stored.map(({ uid }) => uid);

      for (const [index, next] of steps.entries()) {
        if (next.do === 'edit') items = next.items;
        const { inventory: before, unseen } = unpackItems(stored, items);
        const picked = 'pick' in next ? expected[next.pick % expected.length]! : '';
        let after = before;
        try {
          if (next.do === 'equip') after = equip(before, picked, items, next.slot);
          if (next.do === 'unequip') after = unequip(before, next.slot);
          if (next.do === 'add' && items.has(next.item)) {
            after = addItem(before, { uid: `new-${index}`, item: next.item });
            expected = [...expected, `new-${index}`];
          }
          if (next.do === 'remove') {
            after = removeItem(before, picked);
            expected = expected.filter((uid) => uid !== picked);
          }
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          if (error.message.includes('too full')) fullBagRefusals++;
        }
        expectSound(after, items);
        stored = packItems(after, unseen);
        expect(stored.map(({ uid }) => uid).toSorted()).toEqual(expected.toSorted());
      }
    }),
    { seed: 4, numRuns: 200 },
  );

  expect(fullBagRefusals).toBeGreaterThan(0);
});
