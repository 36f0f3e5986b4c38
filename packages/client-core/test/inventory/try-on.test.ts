import { itemsFile, withoutAbsentFeatures } from '@tidewake/schema/internal';
import { wornIds } from '@tidewake/sim';
import { equip, type Inventory } from '@tidewake/sim/internal';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import written from '../../../tools/fixtures/items.json' with { type: 'json' };
import { tryOn } from '../../src/inventory/try-on.ts';

const { items: list } = itemsFile.parse(withoutAbsentFeatures(written, []));
const items = new Map(list.map((item) => [item.id, item]));

describe('trying on', () => {
  it('shows exactly what equipping would leave on and take off', () => {
    const property = fc.property(
      fc.array(fc.constantFrom(...list), { minLength: 30, maxLength: 60 }),
      (picks) => {
        let worn: Inventory['worn'] = {};
        for (const [index, item] of picks.entries()) {
          const before = { worn, bag: [{ uid: `${index}`, item: item.id }] };
          const after = equip(before, `${index}`, items);
          const trial = tryOn(item, wornIds(before), items);
          expect(trial.worn).toEqual(wornIds(after));
          expect(trial.replaced.map(({ id }) => id)).toEqual(after.bag.map((owned) => owned.item));
          ({ worn } = after);
        }
      },
    );
    fc.assert(property, { seed: 4, numRuns: 40 });
  });

  it('frees both hands of a two-handed gaff for a shield', () => {
    const trial = tryOn(items.get('barrel-lid')!, { weapon: 'gaff', shield: 'gaff' }, items);
    expect(trial.worn).toEqual({ shield: 'barrel-lid' });
  });
});
