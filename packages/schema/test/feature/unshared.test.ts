import { expect, it } from 'vitest';
import { unshared } from '../../src/feature/unshared.ts';

it('copies lists, sets, maps and dates at any depth', () => {
  const make = () => ({ lists: new Map([['a', [1]]]), sets: [new Set([1])], date: new Date(5), none: null });
  const original = make();
  const copy = unshared(original);
  expect(copy).toEqual(original);
  copy.lists.get('a').push(2);
  copy.sets[0].add(2);
  copy.date.setTime(6);
  expect(original).toEqual(make());
});

it('leaves the instances and functions that a transform gives', () => {
  const parsed = { address: new URL('https://example.com'), round: Math.round };
  expect(unshared(parsed).address).toBe(parsed.address);
  expect(unshared(parsed).round).toBe(Math.round);
});
