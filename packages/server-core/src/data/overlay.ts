export function isSection(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Undefined if a section on the way is missing. */
export const valueAt = (root: unknown, path: readonly string[]): unknown =>
  path.reduce((value, key) => (isSection(value) ? value[key] : undefined), root);

/** `base` with `changes` laid over it. Sections merge key by key; a list or a value replaces. */
export function overlay(base: unknown, changes: unknown): unknown {
  if (!isSection(base) || !isSection(changes)) return changes;
  const changed = Object.entries(changes).map(([key, value]) => [key, overlay(base[key], value)]);
  return { ...base, ...Object.fromEntries(changed) };
}
