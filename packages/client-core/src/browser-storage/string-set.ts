/** A set of words without spaces that this browser remembers. Where storage is blocked, it lasts for the visit. */
export function loadStringSet(key: string): Set<string> {
  try {
    return new Set(localStorage.getItem(key)?.match(/\S+/g));
  } catch {
    return new Set();
  }
}

export function saveStringSet(key: string, words: ReadonlySet<string>): void {
  try {
    localStorage.setItem(key, [...words].join(' '));
  } catch {
    // The caller still has the set.
  }
}
