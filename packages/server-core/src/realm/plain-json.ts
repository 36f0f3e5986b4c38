import { inspect } from 'node:util';

/** Roughly, as JSON. All that is kept for every hero is saved every few seconds. */
const MOST_CHARACTERS = 256 * 1024;

const isLost = (value: unknown): boolean =>
  typeof value === 'function' ||
  typeof value === 'bigint' ||
  (typeof value === 'number' && !Number.isFinite(value)) ||
  value instanceof Map ||
  value instanceof Set;

/** The value as it would come back from the database. Throws if it is circular, is too large, or would lose a part. */
export function copyAsJson(value: unknown): unknown {
  let characters = 0;
  const json = JSON.stringify([value], (key, part: unknown) => {
    if (isLost(part)) throw new TypeError(`JSON cannot hold ${inspect(part, { depth: -1 })}`);
    characters += key.length + (typeof part === 'string' ? part.length : 1);
    if (characters > MOST_CHARACTERS) throw new RangeError(`It is over ${MOST_CHARACTERS} characters long`);
    return part;
  });
  return value === undefined ? undefined : (JSON.parse(json) as unknown[])[0];
}
