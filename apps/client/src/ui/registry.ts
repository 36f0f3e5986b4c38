import { signal } from '@preact/signals';

/** A list that other features add to. A component that reads `all` redraws when it changes. */
export function createRegistry<Entry>() {
  const entries = signal<readonly Entry[]>([]);
  return {
    get all() {
      return entries.value;
    },
    /** Returns a function that takes the entry out again. */
    add(entry: Entry): () => void {
      entries.value = [...entries.peek(), entry];
      return () => {
        entries.value = entries.peek().filter((other) => other !== entry);
      };
    },
  };
}
