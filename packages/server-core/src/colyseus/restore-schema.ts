import {
  ArraySchema,
  CollectionSchema,
  MapSchema,
  Metadata,
  type Schema,
  SetSchema,
  StreamSchema,
} from '@colyseus/schema';

/** As `Metadata` gives it: `'uint8'`, a schema's class, `{ map: 'uint8' }` and the like, or `{ quantized: … }`. */
type FieldType = string | (new () => Schema) | { [kind: string]: FieldType };

const COLLECTIONS: Record<string, new () => { add(item: unknown): unknown }> = {
  set: SetSchema,
  collection: CollectionSchema,
  stream: StreamSchema,
};

const isRecord = (value: unknown): value is Record<string, unknown> =>
  value instanceof Object && !Array.isArray(value);

/**
 * The reverse of `toJSON`. A field that was added, or changed its type, since the values were saved keeps what it has.
 * Colyseus's own `restore` adds to a collection's default entries, and skips sets and quantized numbers.
 */
export function restoreSchema(target: Schema, saved: unknown): void {
  if (!isRecord(saved)) return;
  for (const [field, type] of Object.entries<FieldType>(Metadata.getFields(target.constructor))) {
    const value = revive(type, saved[field]);
    if (value !== undefined) Reflect.set(target, field, value);
  }
}

/** Undefined if what was saved is not of this type. */
function revive(type: FieldType, saved: unknown): unknown {
  if (typeof type === 'function') {
    if (!isRecord(saved)) return undefined;
    const child = new type();
    restoreSchema(child, saved);
    return child;
  }
  // Colyseus takes a number for a boolean, and `toJSON` gives it back as it was set.
  if (type === 'boolean' && typeof saved === 'number') return saved !== 0;
  if (typeof type === 'string' || 'quantized' in type)
    return typeof saved === (type === 'string' || type === 'boolean' ? type : 'number') ? saved : undefined;

  const [kind, itemType] = Object.entries(type)[0]!;
  if (!(kind === 'map' ? isRecord(saved) : Array.isArray(saved))) return undefined;
  const entries = Object.entries(saved as object).map(
    ([key, item]) => [key, revive(itemType, item)] as const,
  );
  const items = entries.map(([, item]) => item);
  if (items.includes(undefined)) return undefined;
  if (kind === 'map') return new MapSchema(new Map(entries));
  if (kind === 'array') return new ArraySchema(...items);
  const collection = new COLLECTIONS[kind]!();
  for (const item of items) collection.add(item);
  return collection;
}
