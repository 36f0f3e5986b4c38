import { signal } from '@preact/signals';
import type { FeatureFaults } from '@tidewake/schema/internal';
import type { FunctionComponent } from 'preact';
import { contained } from './contained.tsx';

/** A list that features add to. A component that reads `all` redraws when it changes. */
export interface Registry<Entry> {
  readonly all: readonly Entry[];
  /** Returns a function that takes the entry out again. */
  add(this: void, entry: Entry): () => void;
}

/**
 * An entry's function that throws names the feature that added it, and gives undefined. One whose key has a capital,
 * such as `View`, is a component, and leaves the screen. `guard` replaces that rule, and may throw to refuse an entry.
 */
export function createRegistry<Entry extends object>(
  faults?: FeatureFaults,
  guard: (entry: Entry, faults: FeatureFaults) => Entry = guardFunctions,
): Registry<Entry> {
  const entries = signal<readonly Entry[]>([]);
  return {
    get all() {
      return entries.value;
    },
    add(given) {
      const entry =
        faults?.running === undefined ? given : faults.run(faults.running, () => guard(given, faults));
      if (entry) entries.value = [...entries.peek(), entry];
      return () => {
        entries.value = entries.peek().filter((other) => other !== entry);
      };
    },
  };
}

function guardFunctions<Entry extends object>(entry: Entry, faults: FeatureFaults): Entry {
  const guarded = (key: string, value: unknown) => {
    if (typeof value !== 'function') return value;
    if (/^[A-Z]/.test(key)) return contained(value as FunctionComponent, faults, faults.running);
    return faults.guard((value as () => unknown).bind(entry));
  };
  if (typeof entry === 'function') return guarded('', entry) as Entry;
  return Object.fromEntries(Object.entries(entry).map(([key, value]) => [key, guarded(key, value)])) as Entry;
}
