/** Why a file cannot be used, worded to follow "The model a.glb cannot be used: ". */
export class ArtError extends Error {
  override name = 'ArtError';
}

/** Enough for every clip of a large pack. */
const MOST_LISTED = 120;

/** "Its clips are "A", "B"", or "It has no clips". */
export function listFound(kind: string, names: readonly string[]): string {
  const unique = [...new Set(names)].filter(Boolean);
  if (unique.length === 0) return `It has no ${kind}`;
  const more = unique.length > MOST_LISTED ? ` and ${unique.length - MOST_LISTED} more` : '';
  return `Its ${kind} are ${unique
    .slice(0, MOST_LISTED)
    .map((name) => JSON.stringify(name))
    .join(', ')}${more}`;
}
