import { describe, expect, it } from 'vitest';
import { equip, moveWorn, unequip } from '../../src/gear/equip.ts';
import { addItem, removeItem } from '../../src/gear/bag.ts';
import { itemsWorn, wornIds, type Inventory } from '../../src/gear/inventory.ts';
import { starterInventory } from '../../src/gear/starter.ts';
import { ITEMS, carrying, item, owned, table, withFullBag } from './items.ts';

const putOn = (inventory: Inventory, ...uids: string[]) =>
  uids.reduce((now, uid) => equip(now, uid, ITEMS), inventory);
const wearing = (...uids: string[]) => putOn(carrying(...uids), ...uids);
const bagOf = (inventory: Inventory) => inventory.bag.map(({ uid }) => uid);

describe('equipping', () => {
  it('puts what a two-handed item displaces where it lay in the bag', () => {
    const after = putOn(carrying('stick', 'lid', 'sash', 'gaff', 'pads'), 'stick', 'lid', 'gaff');
    expect(wornIds(after)).toEqual({ weapon: 'gaff', shield: 'gaff' });
    expect(bagOf(after)).toEqual(['sash', 'stick', 'lid', 'pads']);
  });

  it('frees every slot of a hauberk that is displaced from one', () => {
    const after = wearing('hauberk', 'sash');
    expect(wornIds(after)).toEqual({ abdomen: 'sash' });
    expect(bagOf(after)).toEqual(['hauberk']);
  });

  it('puts rings on free fingers first, then replaces the first', () => {
    const after = wearing('ring#1', 'ring#2', 'ring#3');
    expect(after.worn).toEqual({ leftRing: owned('ring#3'), rightRing: owned('ring#2') });
    expect(bagOf(after)).toEqual(['ring#1']);
  });

  it('moves a worn ring to the chosen finger', () => {
    expect(equip(wearing('ring'), 'ring', ITEMS, 'rightRing')).toEqual({
      bag: [],
      worn: { rightRing: owned('ring') },
    });
  });

  it('swaps the hands of two worn rings, with a full bag too', () => {
    const before = withFullBag(wearing('ring#1', 'ring#2'));
    expect(moveWorn(before, 'leftRing', 'rightRing', ITEMS)).toEqual({
      bag: before.bag,
      worn: { leftRing: owned('ring#2'), rightRing: owned('ring#1') },
    });
    expect(moveWorn(before, 'leftRing', 'leftRing', ITEMS)).toEqual(before);
    expect(() => moveWorn(before, 'leftRing', 'neck', ITEMS)).toThrow('does not go there');
    expect(() => moveWorn(before, 'neck', 'leftRing', ITEMS)).toThrow('nothing there');
  });

  it('changes nothing on a second click', () => {
    expect(putOn(wearing('ring', 'gaff'), 'ring', 'gaff')).toEqual(wearing('ring', 'gaff'));
  });

  it('swaps one for one with a full bag, and refuses one for two', () => {
    const full = withFullBag(putOn(carrying('stick', 'lid', 'stick#2', 'gaff'), 'stick', 'lid'));
    expect(putOn(full, 'stick#2').worn.weapon).toEqual(owned('stick#2'));
    expect(() => putOn(full, 'gaff')).toThrow('bag is too full');
  });

  it('refuses an item that is not owned, and a slot that it does not fit', () => {
    expect(() => putOn(carrying('stick'), 'gaff')).toThrow('do not have');
    expect(() => equip(carrying('stick'), 'stick', ITEMS, 'head')).toThrow('does not go there');
  });
});

describe('unequipping', () => {
  it('takes a hauberk off by any of its slots', () => {
    expect(unequip(wearing('hauberk'), 'upperArms')).toEqual(carrying('hauberk'));
  });

  it('refuses an empty slot and a full bag', () => {
    expect(() => unequip(carrying(), 'head')).toThrow('nothing there');
    expect(() => unequip(withFullBag(wearing('stick')), 'weapon')).toThrow('bag is full');
  });
});

describe('the bag', () => {
  it('refuses a 25th item, and a second with the same uid', () => {
    expect(() => addItem(withFullBag(carrying()), owned('ring'))).toThrow('bag is full');
    expect(() => addItem(wearing('ring'), owned('ring'))).toThrow('already have');
  });

  it('gives up what it holds, but not what is worn', () => {
    expect(removeItem(carrying('ring#1', 'ring#2'), 'ring#1')).toEqual(carrying('ring#2'));
    expect(() => removeItem(wearing('ring'), 'ring')).toThrow('Take that off');
  });
});

it('counts an item in several slots once, and two like rings twice', () => {
  const worn = wornIds(wearing('gaff', 'hauberk', 'ring#1', 'ring#2'));
  expect(itemsWorn(worn, ITEMS).map(({ id }) => id)).toEqual(['hauberk', 'ring', 'ring', 'gaff']);
});

it('starts a hero with each starter item, and bags the later of two for one slot', () => {
  let count = 0;
  const items = table(...ITEMS.values(), item('club', ['weapon'], { starter: 'worn' }));
  const inventory = starterInventory(items, () => String(count++));
  expect(wornIds(inventory)).toEqual({ weapon: 'stick' });
  expect(inventory.bag.map((each) => each.item)).toEqual(['plate', 'club']);
});
