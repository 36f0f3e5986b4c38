import { equip, itemTable, packItems, unequip, unpackItems } from '@tidewake/sim/internal';
import { makeItem } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { salvage } from '../shared.ts';
import { scrapValue } from '../shared/scrap.ts';

const lid = makeItem([salvage], 'lid', ['shield'], { value: 7 });
const ITEMS = itemTable([lid]);
const owned = (id: string) => ({ uid: id, item: id });

it('gives the value of found gear, and nothing for starter gear', () => {
  expect(scrapValue(owned('lid'), lid)).toBe(7);
  expect(scrapValue(owned('lid'), { ...lid, starter: 'bag' })).toBe(0);
});

it('gives nothing for a gift, even one that has been worn and stored', () => {
  const wearing = equip({ bag: [{ ...owned('lid'), gift: true }], worn: {} }, 'lid', ITEMS);
  const { bag } = unequip(unpackItems(packItems(wearing), ITEMS).inventory, 'shield');
  expect(scrapValue(bag[0]!, lid)).toBe(0);
});
