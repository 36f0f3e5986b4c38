import { expect, it } from 'vitest';
import { equip } from '../../src/gear/equip.ts';
import { removeItem } from '../../src/gear/bag.ts';
import { wornIds } from '../../src/gear/inventory.ts';
import { packItems, unpackItems } from '../../src/gear/stored.ts';
import { carrying, item, ITEMS, owned, table, withFullBag } from './items.ts';

const without = (id: string) => table(...[...ITEMS.values()].filter((each) => each.id !== id));
const dressed = equip(equip(carrying('gaff', 'ring', 'stick'), 'gaff', ITEMS), 'ring', ITEMS, 'rightRing');

it('hides an item whose id has gone, and wears it again when the id returns', () => {
  const { inventory, unseen } = unpackItems(packItems(dressed), without('gaff'));
  expect(wornIds(inventory)).toEqual({ rightRing: 'ring' });
  expect(unpackItems(packItems(inventory, unseen), ITEMS)).toEqual({
    inventory: dressed,
    unseen: [],
    merged: [],
  });
});

it('returns an item to the bag when its slot was filled meanwhile', () => {
  const { inventory, unseen } = unpackItems(packItems(dressed), without('gaff'));
  const back = unpackItems(packItems(equip(inventory, 'stick', ITEMS), unseen), ITEMS).inventory;
  expect(wornIds(back)).toEqual({ weapon: 'stick', rightRing: 'ring' });
  expect(back.bag).toEqual([owned('gaff')]);
});

it('keeps a returning item waiting until a full bag has room', () => {
  const away = unpackItems(packItems(carrying('lid')), without('lid'));
  const full = withFullBag(away.inventory);
  const back = unpackItems(packItems(full, away.unseen), ITEMS);
  expect(back.inventory).toEqual(full);

  const roomy = removeItem(back.inventory, 'sash#filler0');
  expect(unpackItems(packItems(roomy, back.unseen), ITEMS).inventory.bag.at(-1)).toEqual(owned('lid'));
});

it('takes off an item whose slots have changed', () => {
  const { inventory } = unpackItems(packItems(dressed), table(...ITEMS.values(), item('ring', ['neck'])));
  expect(wornIds(inventory)).toEqual({ weapon: 'gaff', shield: 'gaff' });
  expect(inventory.bag).toEqual([owned('stick'), owned('ring')]);
});
