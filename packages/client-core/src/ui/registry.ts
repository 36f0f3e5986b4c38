import { signal } from '@preact/signals';
import type { FeatureFaults } from '@tidewake/schema';

/** A list that features add to. A component that reads `all` redraws when it changes. */
export interface Registry<Entry> {
  readonly all: readonly Entry[];
  /** Returns a function that takes the entry out again. */
  add(this: void, entry: Entry): () => void;
}

/** An entry's function that throws names the feature that added it, and gives undefined. */
export function createRegistry<Entry extends object>(faults?: FeatureFaults): Registry<Entry> {
  const entries = signal<readonly Entry[]>([]);
  const guard = (value: unknown) =>
    typeof value === 'function' ? faults?.guard(value as () => unknown) : value;

  function guarded(entry: Entry): Entry {
    if (faults?.running === undefined) return entry;
    if (typeof entry === 'function') return guard(entry) as Entry;
    return Object.fromEntries(Object.entries(entry).map(([key, value]) => [key, guard(value)])) as Entry;
  }

  return {
    get all() {
      return entries.value;
    },
    add(given) {
      const entry = guarded(given);
      entries.value = [...entries.peek(), entry];
      return () => {
        entries.value = entries.peek().filter((other) => other !== entry);
      };
    },
  };
}
