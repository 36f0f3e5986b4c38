import type { Body } from '@tidewake/schema/internal';
import { newHeroKey } from '@tidewake/schema/internal/hero-code';
import { fallbackStorage } from '../browser-storage/fallback-storage.ts';
import type { HeroRequest } from './saved-heroes.ts';

const entryOf = (name: string) => `tidewake.pending.${name.normalize('NFKC').toLowerCase()}`;

/**
 * The keys of new heroes that the server has not answered for, by name. It may have made the hero although its
 * answer never arrived, and only the same key can then have that name.
 */
export const pendingKeys = {
  requestFor(name: string, body: Body): HeroRequest {
    const pending = fallbackStorage.read(entryOf(name));
    const key = pending ?? newHeroKey();
    fallbackStorage.write(entryOf(name), key);
    return { name, key, body, create: true, isRetry: !!pending };
  },
  settle({ name, key }: { name: string; key: string }): void {
    if (fallbackStorage.read(entryOf(name)) === key) fallbackStorage.remove(entryOf(name));
  },
};
