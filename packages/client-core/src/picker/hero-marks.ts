import { signal } from '@preact/signals';
import { fallbackStorage } from '../browser-storage/fallback-storage.ts';

/** What this browser notes about a hero, apart from saving them. */
type Mark = 'forgotten' | 'something-to-lose' | 'code-kept';

const changeCount = signal(0);

/** Named by a hash, so that the mark of a forgotten hero does not hold their key. */
function entryOf(mark: Mark, key: string): string {
  const hash = new TextEncoder().encode(key).reduce((sum, byte) => (Math.imul(sum, 31) + byte) >>> 0, 0);
  return `tidewake.${mark}.${hash}`;
}

export const heroMarks = {
  /** A component that calls it stays up to date with this tab's changes. */
  has(mark: Mark, key: string): boolean {
    void changeCount.value;
    return fallbackStorage.read(entryOf(mark, key)) !== undefined;
  },
  add(mark: Mark, key: string): void {
    fallbackStorage.write(entryOf(mark, key), 'yes');
    changeCount.value = changeCount.peek() + 1;
  },
  remove(mark: Mark, key: string): void {
    fallbackStorage.remove(entryOf(mark, key));
    changeCount.value = changeCount.peek() + 1;
  },
};
