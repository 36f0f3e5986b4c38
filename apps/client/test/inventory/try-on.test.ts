import { itemsFile } from '@tidewake/schema';
import { equip, type Inventory, wornIds } from '@tidewake/sim';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import shipped from '../../../../assets/data/items.json' with { type: 'json' };
import { tryOn } from '../../src/inventory/try-on.ts';

const { items: list } = itemsFile.parse(shipped);
const items = new Map(list.map((item) => [item.id, item]));
const rules = { swing: { reach: 1, degrees: 90 }, unarmedDamage: 5, armourToHalve: 30 };

describe('trying on', () => {
  it('shows exactly what equipping would leave on and take off', () => {
    const property = fc.property(
      fc.array(fc.constantFrom(...list), { minLength: 30, maxLength: 60 }),
      (picks) => {
        let worn: Inventory['worn'] = {};
        for (const [index, item] of picks.entries()) {
          const before = { worn, bag: [{ uid: `${index}`, item: item.id }] };
          const after = equip(before, `${index}`, items);
          const trial = tryOn(item, wornIds(before), items, rules);
          expect(trial.worn).toEqual(wornIds(after));
          expect(trial.replaced.map(({ id }) => id)).toEqual(after.bag.map((owned) => owned.item));
          ({ worn } = after);
        }
      },
    );
    fc.assert(property, { seed: 4, numRuns: 40 });
  });

  it('counts a straw hat of 1 against an iron helm of 3 as 2 armour lost', () => {
    const { change } = tryOn(items.get('straw-hat')!, { head: 'iron-helm', weapon: 'stick' }, items, rules);
    expect(change).toEqual({ damage: 0, armour: -2 });
  });

  it('counts a stick of 10 against bare hands of 5 as 5 damage gained', () => {
    expect(tryOn(items.get('stick')!, {}, items, rules).change.damage).toBe(5);
  });

  it('counts a shield that displaces a two-handed gaff of 22 as 17 damage lost', () => {
    const worn = { weapon: 'gaff', shield: 'gaff' };
    expect(tryOn(items.get('barrel-lid')!, worn, items, rules).change.damage).toBe(-17);
  });
});
