import { DEFAULT_BODY } from '@tidewake/schema/internal';
import { describe, expect, it, vi } from 'vitest';
import { heroMarks } from '../../src/picker/hero-marks.ts';
import { tabHero } from '../../src/picker/saved-heroes.ts';
import { heroHasSomethingToLose, ownsNewItem } from '../../src/picker/something-to-lose.ts';
import { FakeStorage } from './fake-storage.ts';

describe('a hero with something to lose', () => {
  function play(key: string, navigator: object) {
    vi.stubGlobal('localStorage', new FakeStorage());
    vi.stubGlobal('navigator', navigator);
    tabHero.set({ name: 'Al', key, body: DEFAULT_BODY, create: false });
  }

  it('asks the browser once to keep its storage', () => {
    const persist = vi.fn<() => Promise<boolean>>(() => Promise.resolve(false));
    play('a-key-of-sixteen-or-more', { storage: { persist } });
    heroHasSomethingToLose();
    heroHasSomethingToLose();
    expect(persist).toHaveBeenCalledOnce();
  });

  it('is marked, and no other hero, on an address where the browser cannot be asked', () => {
    const keys = ['a-key-of-sixteen-or-more', 'another-key-of-sixteen'];
    play(keys[0]!, {});
    heroHasSomethingToLose();
    expect(keys.map((key) => heroMarks.has('something-to-lose', key))).toEqual([true, false]);
  });
});

describe('a new item', () => {
  const items = new Map(Object.entries({ robe: { starter: 'worn' }, hat: { starter: 'bag' }, crown: {} }));

  it.each([
    ['the starter gear, with a robe over two slots', { chest: 'robe', legs: 'robe' }, ['hat'], false],
    ['less than the starter gear', {}, ['hat'], false],
    ['a find in the bag', {}, ['crown'], true],
    ['a find that is worn', { head: 'crown' }, [], true],
    ['a second of a starter item', { head: 'hat' }, ['hat'], true],
  ])('is told apart: %s', (_, worn, bag, expected) => {
    const owner = { items, hero: { worn }, bag: bag.map((item) => ({ item })) };
    expect(ownsNewItem(owner as never)).toBe(expected);
  });
});
