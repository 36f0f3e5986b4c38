import { MapSchema, Metadata, Schema } from '@colyseus/schema';

/**
 * State that is decoded by reflection has no defaults, and a `view()` map is not sent until the client is shown one of
 * its entries. This gives each such map an empty one meanwhile, so that no reader has to check.
 */
export function fillEmptyMaps(state: Schema): void {
  const fields = state as unknown as Record<string, unknown>;
  for (const [name, type] of Object.entries<unknown>(Metadata.getFields(state.constructor))) {
    const value = fields[name];
    if (value instanceof Schema) fillEmptyMaps(value);
    else if (value === undefined && type instanceof Object && 'map' in type) fields[name] = new MapSchema();
  }
}
