/**
 * A deep copy of what a feature's schema has parsed, which the feature may change. Zod copies a default only one
 * level deep, so every parse shares what is inside it. Unlike `structuredClone`, this leaves as they are the functions
 * and the instances of a feature's classes that a transform can give.
 */
export function unshared<Value>(value: Value): Value {
  return (typeof value === 'object' && value !== null ? copyObject(value) : value) as Value;
}

function copyObject(value: object): object {
  switch (Object.getPrototypeOf(value)) {
    case Object.prototype:
      return Object.fromEntries(Object.entries(value).map(unshared));
    case Array.prototype:
      return (value as unknown[]).map(unshared);
    case Map.prototype:
      return new Map([...(value as Map<unknown, unknown>)].map(unshared));
    case Set.prototype:
      return new Set([...(value as Set<unknown>)].map(unshared));
    case Date.prototype:
      return new Date(value as Date);
    default:
      return value;
  }
}
