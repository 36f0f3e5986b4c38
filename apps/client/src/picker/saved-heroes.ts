import { gearId, heroBody, heroKey, heroName, SLOTS } from '@tidewake/schema';
import { z } from 'zod';

export const heroIdentity = z.object({ name: heroName, key: heroKey, body: heroBody });
export type HeroIdentity = z.infer<typeof heroIdentity>;

const savedHero = heroIdentity.extend({
  /** As last seen, for the preview only. A bad value must not cost the key. */
  worn: z.partialRecord(z.enum(SLOTS), gearId).catch({}),
  playedAtMs: z.number().catch(0),
});
export type SavedHero = z.infer<typeof savedHero>;

/** Each hero has an entry of their own: with one list, two tabs saving at once would overwrite each other. */
const HERO_PREFIX = 'tidewake.hero.';
const TAB_ENTRY = 'tidewake.tab-hero';

/** A browser can forbid storage or have no room left, and an entry can hold anything. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function readHero(entry: string): SavedHero | undefined {
  return attempt(() => savedHero.parse(JSON.parse(localStorage.getItem(entry) ?? '')));
}

/** The heroes of this browser, shared by its tabs. */
export const savedHeroes = {
  /** The last played comes first. */
  list(): SavedHero[] {
    return (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((entry) => entry.startsWith(HERO_PREFIX))
      .flatMap((entry) => readHero(entry) ?? [])
      .toSorted((a, b) => b.playedAtMs - a.playedAtMs);
  },
  get: (key: string) => readHero(HERO_PREFIX + key),
  /** False if the browser would not keep it. */
  save(hero: HeroIdentity, worn = readHero(HERO_PREFIX + hero.key)?.worn ?? {}): boolean {
    const text = JSON.stringify({ ...hero, worn, playedAtMs: Date.now() } satisfies SavedHero);
    return (
      attempt(() => {
        localStorage.setItem(HERO_PREFIX + hero.key, text);
        return true;
      }) ?? false
    );
  },
  forget(key: string): void {
    attempt(() => localStorage.removeItem(HERO_PREFIX + key));
  },
};

/** The hero that this tab plays, and goes back to after a reload. */
export const tabHero = {
  get: () => attempt(() => heroIdentity.parse(JSON.parse(sessionStorage.getItem(TAB_ENTRY) ?? ''))),
  set(hero: HeroIdentity): void {
    attempt(() => sessionStorage.setItem(TAB_ENTRY, JSON.stringify(hero)));
  },
  clear(): void {
    attempt(() => sessionStorage.removeItem(TAB_ENTRY));
  },
};

/** Not `randomUUID`, which a plain-http LAN address lacks. */
export function newHeroKey(): string {
  return z.util.uint8ArrayToBase64url(crypto.getRandomValues(new Uint8Array(24)));
}
