type Entries = Record<string, string>;

const memory: Entries = {};

/** The longest lasting first. Functions, because a browser that forbids storage throws at the mention of it. */
const STORAGES: readonly (() => Entries)[] = [() => localStorage, () => sessionStorage, () => memory];

/** A browser can forbid storage or have no room left, and an entry can hold anything. */
export function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Text that must not be lost, kept in the longest lasting place that will take it. */
export const fallbackStorage = {
  entries: () => [...new Set(STORAGES.flatMap((storage) => attempt(() => Object.keys(storage())) ?? []))],
  read: (entry: string) =>
    STORAGES.map((storage) => attempt(() => storage()[entry])).find((text) => text !== undefined),
  write: (entry: string, text: string) =>
    void STORAGES.some((storage) => attempt(() => (storage()[entry] = text))),
  remove: (entry: string) => STORAGES.forEach((storage) => attempt(() => delete storage()[entry])),
  outlastsTab: (entry: string) => attempt(() => entry in localStorage) ?? false,
};
