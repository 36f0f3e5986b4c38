import { newHeroKey } from '@tidewake/schema/internal/hero-code';
import { fallbackStorage } from '../browser-storage/fallback-storage.ts';
import { announcePlaying, watchOtherTabs } from './other-tabs.ts';
import { savedHeroes, tabHero } from './saved-heroes.ts';

/** The key of this browser's main hero. Without it, tomorrow's visit could get the guest of a second tab. */
const MAIN_ENTRY = 'tidewake.main-hero';
/** How long another tab gets to say whom it is playing, or a reloaded page to let go of its hero. */
const OTHER_TABS_MS = 400;

/** A hero's key that no other tab will use, until `release` is called or the page closes. */
export interface GuestSeat {
  key: string;
  release(): void;
}

const waitForOtherTabs = () => new Promise((resolve) => setTimeout(resolve, OTHER_TABS_MS));

/**
 * Chooses this tab's hero: the one it had, the main one, any other that the browser has saved, or a new one. It skips
 * those of other tabs. A duplicated tab has a copy of the original's `sessionStorage`, and so has to ask too.
 */
export async function takeGuestSeat(): Promise<GuestSeat> {
  const own = tabHero.get()?.key;
  if (own) {
    const seat = (await trySeat(own)) ?? (await waitForOtherTabs().then(() => trySeat(own)));
    if (seat) return seat;
    tabHero.clear();
  }

  const saved = savedHeroes.list().map(({ key }) => key);
  const main = saved.filter((key) => key === fallbackStorage.read(MAIN_ENTRY));
  for (const key of new Set([...main, ...saved])) {
    const seat = key !== own && (await trySeat(key));
    if (seat) return seat;
  }
  const key = newHeroKey();
  return (await tryLock(key).catch(() => announcedSeat(key)))!;
}

/** The first hero that a browser plays as a guest is its main one. */
export function offerAsMain(key: string): void {
  if (!savedHeroes.get(fallbackStorage.read(MAIN_ENTRY) ?? '')) fallbackStorage.write(MAIN_ENTRY, key);
}

/** A plain-http LAN address has no `navigator.locks`, and a browser that forbids storage refuses them. */
const trySeat = (key: string) => tryLock(key).catch(() => askOtherTabs(key));

/** A lock also holds while its tab is frozen or busy, and ends if the tab crashes. */
function tryLock(key: string): Promise<GuestSeat | undefined> {
  return new Promise((resolve, reject) => {
    navigator.locks
      .request(`tidewake.hero.${key}`, { ifAvailable: true }, (lock) =>
        lock ? new Promise<void>((release) => resolve({ key, release })) : resolve(undefined),
      )
      .catch(reject);
  });
}

async function askOtherTabs(key: string): Promise<GuestSeat | undefined> {
  let isTaken = false;
  const stop = watchOtherTabs((keys) => (isTaken = keys.has(key)));
  await waitForOtherTabs();
  stop();
  return isTaken ? undefined : announcedSeat(key);
}

const announcedSeat = (key: string): GuestSeat => ({ key, release: announcePlaying(key) });
