import { FeatureError, type Feature } from '../feature/feature.ts';

/**
 * The engine's entries and every feature's in one table, in which a name can have only one owner.
 * @param what such as "the button", for the error
 */
export function mergeNames<Value>(
  what: string,
  engines: Readonly<Record<string, Value>>,
  features: readonly Feature[],
  entriesOf: (feature: Feature) => Readonly<Record<string, Value>> | undefined,
  most = Infinity,
): Record<string, Value> {
  const merged = { ...engines };
  const owners = new Map<string, string>();
  for (const feature of features) {
    for (const [name, value] of Object.entries(entriesOf(feature) ?? {})) {
      const refuse = (reason: string) =>
        new FeatureError(feature.name, `cannot add ${what} "${name}": ${reason}`);
      if (name in merged) throw refuse(`${owners.get(name) ?? 'the engine'} has that name already`);
      if (Object.keys(merged).length === most)
        throw refuse(`a schema holds ${most} fields, and this one is full`);
      merged[name] = value;
      owners.set(name, `the feature "${feature.name}"`);
    }
  }
  return merged;
}

/** A list of names as entries for `mergeNames`. */
export function byName<Value>(
  names: readonly string[],
  valueOf: (name: string) => Value,
): Record<string, Value> {
  return Object.fromEntries(names.map((name) => [name, valueOf(name)]));
}
