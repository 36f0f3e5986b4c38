import { newHeroKey } from '@tidewake/schema/internal/hero-code';
import { shelves } from './shelves.ts';

const entryOf = (name: string) => `tidewake.pending.${name.normalize('NFKC').toLowerCase()}`;

/**
 * The keys of new heroes that the server has not answered for, by name. It may have made the hero although its
 * answer never arrived, and only the same key can then have that name.
 */
export const pendingKeys = {
  keyFor(name: string): string {
    const key = shelves.read(entryOf(name)) ?? newHeroKey();
    shelves.write(entryOf(name), key);
    return key;
  },
  settle({ name, key }: { name: string; key: string }): void {
    if (shelves.read(entryOf(name)) === key) shelves.remove(entryOf(name));
  },
};
