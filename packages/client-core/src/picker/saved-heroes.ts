import { gearId } from '@tidewake/schema';
import { DEFAULT_BODY, SLOTS, heroBody, heroKey, heroName } from '@tidewake/schema/internal';
import { heroIdentity, type HeroIdentity } from '@tidewake/schema/internal/hero-code';
import { z } from 'zod';
import { t } from '../text/index.ts';
import { heroMarks } from './hero-marks.ts';
import { attempt, fallbackStorage } from '../browser-storage/fallback-storage.ts';

/** A hero to play. With `create`, the server makes them if it does not know their key. */
const heroRequest = heroIdentity.extend({ create: z.boolean().default(true) });
export type HeroRequest = z.infer<typeof heroRequest> & {
  /** An earlier try to make them got no answer. */
  isRetry?: boolean;
};

/** The server has the true name, body and gear. These are for show, and no bad value may cost the key. */
const lastSeen = z.object({
  name: heroName.catch(() => t('Unknown hero')),
  body: heroBody.catch(DEFAULT_BODY),
  worn: z.partialRecord(z.enum(SLOTS), gearId).catch({}),
  playedAtMs: z.number().catch(0),
});
export type SavedHero = HeroIdentity & z.infer<typeof lastSeen>;

/** Each hero has an entry of their own: with one list, two tabs saving at once would overwrite each other. */
const HERO_PREFIX = 'tidewake.hero.';
const TAB_ENTRY = 'tidewake.tab-hero';

const isForgotten = (key: string) => heroMarks.has('forgotten', key);

function readHero(key: string): SavedHero | undefined {
  const text = fallbackStorage.read(HERO_PREFIX + key);
  if (text === undefined || !heroKey.safeParse(key).success || isForgotten(key)) return undefined;
  return { key, ...(attempt(() => lastSeen.parse(JSON.parse(text))) ?? lastSeen.parse({})) };
}

/** Only in memory: a forgotten hero's key must not stay on the device. */
const forgottenOnThisPage = new Map<string, SavedHero>();

/** The heroes of this browser, shared by its tabs. */
export const savedHeroes = {
  /** The last played comes first. */
  list(): SavedHero[] {
    return fallbackStorage
      .entries()
      .filter((entry) => entry.startsWith(HERO_PREFIX))
      .flatMap((entry) => readHero(entry.slice(HERO_PREFIX.length)) ?? [])
      .toSorted((a, b) => b.playedAtMs - a.playedAtMs);
  },
  get: readHero,
  /** Does nothing for a forgotten hero, whom another tab may still be playing. */
  save({ name, key, body }: HeroIdentity, worn = readHero(key)?.worn ?? {}): void {
    if (isForgotten(key)) return;
    fallbackStorage.write(HERO_PREFIX + key, JSON.stringify({ name, body, worn, playedAtMs: Date.now() }));
  },
  /** False where storage is full or forbidden. */
  outlastsTab: (key: string) => fallbackStorage.outlastsTab(HERO_PREFIX + key),
  forget(key: string): void {
    const hero = readHero(key);
    if (hero) forgottenOnThisPage.set(key, hero);
    fallbackStorage.remove(HERO_PREFIX + key);
    heroMarks.add('forgotten', key);
  },
  /** Those whom `restore` can bring back, until the page is closed or reloaded. */
  restorable: (): SavedHero[] => [...forgottenOnThisPage.values()].filter(({ key }) => isForgotten(key)),
  restore({ key, ...seen }: SavedHero): void {
    heroMarks.remove('forgotten', key);
    fallbackStorage.write(HERO_PREFIX + key, JSON.stringify(seen));
  },
};

/** Stands in where `sessionStorage` is full or forbidden. */
let tabHeroInMemory: HeroRequest | undefined;

/** The hero that this tab plays, and goes back to after a reload. */
export const tabHero = {
  get(): HeroRequest | undefined {
    const hero =
      tabHeroInMemory ??
      attempt(() => heroRequest.parse(JSON.parse(sessionStorage.getItem(TAB_ENTRY) ?? '')));
    return hero && !isForgotten(hero.key) ? hero : undefined;
  },
  set(hero: HeroRequest): void {
    tabHeroInMemory = hero;
    attempt(() => sessionStorage.setItem(TAB_ENTRY, JSON.stringify(hero)));
  },
  clear(): void {
    tabHeroInMemory = undefined;
    attempt(() => sessionStorage.removeItem(TAB_ENTRY));
  },
};
