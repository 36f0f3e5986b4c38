import { describe, expect, it } from 'vitest';
import { arrangeBag } from '../../src/inventory/arrange-bag.ts';

/** Each string is a bag, a letter to an item. Gives the cells after the last, with a dot for a gap. */
function cellsAfter(...bags: string[]): string {
  return bags
    .map((bag) => bag.split('').map((uid) => ({ uid, item: 'stick' })))
    .reduce(arrangeBag, [])
    .map((owned) => owned?.uid ?? '.')
    .join('');
}

describe('the bag on screen', () => {
  it('leaves a gap among its 24 cells where an item was', () => {
    expect(cellsAfter('abc', 'ac')).toBe('a.c'.padEnd(24, '.'));
  });

  it('puts what came off into the cell of what went on, and the rest into the first gaps', () => {
    expect(cellsAfter('abc', 'bc', 'bxyz')).toBe('ybxz'.padEnd(24, '.'));
  });
});
