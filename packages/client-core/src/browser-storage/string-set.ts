import { attempt } from './fallback-storage.ts';

/** Reads a set that `saveStringSet` put in `localStorage`. It is empty if there is none, or if storage is blocked. */
export function loadStringSet(key: string): Set<string> {
  return new Set(attempt(() => localStorage.getItem(key)?.match(/\S+/g)));
}

/** Keeps a set of strings in this browser. They must hold no white space. Does nothing if storage is blocked or full. */
export function saveStringSet(key: string, words: ReadonlySet<string>): void {
  attempt(() => localStorage.setItem(key, [...words].join(' ')));
}
