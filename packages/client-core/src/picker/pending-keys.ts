import { newHeroKey } from '@tidewake/schema/internal/hero-code';
import { fallbackStorage } from '../browser-storage/fallback-storage.ts';

const entryOf = (name: string) => `tidewake.pending.${name.normalize('NFKC').toLowerCase()}`;

/**
 * The keys of new heroes that the server has not answered for, by name. It may have made the hero although its
 * answer never arrived, and only the same key can then have that name.
 */
export const pendingKeys = {
  keyFor(name: string): string {
    const key = fallbackStorage.read(entryOf(name)) ?? newHeroKey();
    fallbackStorage.write(entryOf(name), key);
    return key;
  },
  settle({ name, key }: { name: string; key: string }): void {
    if (fallbackStorage.read(entryOf(name)) === key) fallbackStorage.remove(entryOf(name));
  },
};
