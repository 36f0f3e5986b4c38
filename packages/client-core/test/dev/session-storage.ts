import { afterEach, beforeEach, vi } from 'vitest';

/** Gives each test an empty `sessionStorage`. */
export function useSessionStorage(): void {
  beforeEach(() => {
    const stored = new Map<string, string>();
    vi.stubGlobal('sessionStorage', {
      getItem: stored.get.bind(stored),
      setItem: stored.set.bind(stored),
      removeItem: stored.delete.bind(stored),
    });
  });
  afterEach(() => vi.unstubAllGlobals());
}
