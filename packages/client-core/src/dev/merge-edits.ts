export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const isSection = (value: unknown): value is Record<string, unknown> =>
  value instanceof Object && !Array.isArray(value);

/**
 * A three-way merge of JSON, key by key: what the file holds now, with the edits that were made to what it held before.
 * Where both changed one key, the file wins, since it was saved on purpose.
 */
export function mergeEdits<Value>(before: Value, edited: Value, inFile: Value): Value {
  if (!isSection(before) || !isSection(edited) || !isSection(inFile))
    return isSame(before, inFile) ? edited : inFile;
  const keys = Object.keys({ ...inFile, ...edited });
  return Object.fromEntries(
    keys.map((key) => [key, mergeEdits(before[key], edited[key], inFile[key])]),
  ) as Value;
}
