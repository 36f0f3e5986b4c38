import { DEFAULT_BODY } from '@tidewake/schema/internal';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { offerAsMain, takeGuestSeat } from '../../src/picker/guest-seat.ts';
import { savedHeroes, tabHero } from '../../src/picker/saved-heroes.ts';
import { FakeStorage } from './fake-storage.ts';

const heroOf = (name: string) => ({ name, key: name.padEnd(16, '.'), body: DEFAULT_BODY, create: false });
const [main, second] = [heroOf('Main'), heroOf('Second')];

/** Delivers at once, to every other channel. */
class FakeChannel extends EventTarget {
  static open = new Set<FakeChannel>();
  constructor() {
    super();
    FakeChannel.open.add(this);
  }
  postMessage(data) {
    for (const other of FakeChannel.open)
      if (other !== this) other.dispatchEvent(new MessageEvent('message', { data }));
  }
  close() {
    FakeChannel.open.delete(this);
  }
}

function fakeLocks() {
  const held = new Set();
  return {
    async request(name, _options, use: (lock) => unknown) {
      if (held.has(name)) return use(null);
      held.add(name);
      await use({ name });
      held.delete(name);
    },
  };
}

async function openTab() {
  const seat = takeGuestSeat();
  await vi.runAllTimersAsync();
  return seat;
}

describe.each([
  ['with locks', fakeLocks],
  ['on a plain-http address', () => undefined],
])('%s', (_where, locks) => {
  beforeEach(() => {
    vi.useFakeTimers();
    FakeChannel.open.clear();
    const globals = {
      localStorage: new FakeStorage(),
      sessionStorage: new FakeStorage(),
      navigator: { locks: locks() },
      BroadcastChannel: FakeChannel,
      addEventListener() {},
      removeEventListener() {},
    };
    for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
    tabHero.clear();
    for (const hero of [main, second]) {
      savedHeroes.save(hero);
      offerAsMain(hero.key);
      vi.advanceTimersByTime(1000);
    }
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  it('gives three tabs the main hero, the other saved one and a new one, and passes on a freed one', async () => {
    const seats = [await openTab(), await openTab(), await openTab()];
    expect(seats.map(({ key }) => savedHeroes.get(key)?.name)).toEqual(['Main', 'Second', undefined]);
    seats[1].release();
    await vi.runAllTimersAsync();
    expect((await openTab()).key).toBe(second.key);
  });

  it('gives a tab its own hero again, and its duplicate another', async () => {
    tabHero.set(second);
    expect([(await openTab()).key, (await openTab()).key]).toEqual([second.key, main.key]);
  });
});
