import { expect, it } from 'vitest';
import { equip, packItems, scrapValue, unequip, unpackItems } from '../../src/gear/index.ts';
import { item, ITEMS, owned } from './items.ts';

const lid = item('lid', ['shield'], { value: 7 });

it('gives the value of found gear, and nothing for starter gear', () => {
  expect(scrapValue(owned('lid'), lid)).toBe(7);
  expect(scrapValue(owned('lid'), { ...lid, starter: 'bag' })).toBe(0);
});

it('gives nothing for a gift, even one that has been worn and stored', () => {
  const wearing = equip({ bag: [{ ...owned('lid'), gift: true }], worn: {} }, 'lid', ITEMS);
  const { bag } = unequip(unpackItems(packItems(wearing), ITEMS).inventory, 'shield');
  expect(scrapValue(bag[0]!, lid)).toBe(0);
});
