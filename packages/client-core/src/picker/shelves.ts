type Entries = Record<string, string>;

const memory: Entries = {};

/** The longest lasting first. Functions, because a browser that forbids storage throws at the mention of it. */
const SHELVES: readonly (() => Entries)[] = [() => localStorage, () => sessionStorage, () => memory];

/** A browser can forbid storage or have no room left, and an entry can hold anything. */
export function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Text that must not be lost, kept in the longest lasting place that will take it. */
export const shelves = {
  entries: () => [...new Set(SHELVES.flatMap((shelf) => attempt(() => Object.keys(shelf())) ?? []))],
  read: (entry: string) =>
    SHELVES.map((shelf) => attempt(() => shelf()[entry])).find((text) => text !== undefined),
  write: (entry: string, text: string) =>
    void SHELVES.some((shelf) => attempt(() => (shelf()[entry] = text))),
  remove: (entry: string) => SHELVES.forEach((shelf) => attempt(() => delete shelf()[entry])),
  outlastsTab: (entry: string) => attempt(() => entry in localStorage) ?? false,
};
