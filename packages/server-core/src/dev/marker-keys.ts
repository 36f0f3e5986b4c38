import { markerTypes, type Feature, type MarkerKey, type MarkerKeys } from '@tidewake/schema/internal';
import type { GameMap } from '@tidewake/sim';
import { z } from 'zod';

const MOST_EXAMPLES = 50;

/** What the level view needs to add a marker of any type, and to offer a field for each of its keys. */
export function describeMarkers(features: readonly Feature[], maps: readonly GameMap[]): MarkerKeys {
  const describe = (type: string, shape: z.ZodRawShape) => {
    const format = z.object({ name: z.string().optional(), ...shape });
    const { properties = {}, required = [] } = z.toJSONSchema(format, {
      io: 'input',
      unrepresentable: 'any',
    });
    const inUse = maps.flatMap(({ markers }) => markers.filter((marker) => marker.type === type));
    const keys = Object.entries(properties).map(([key, schema]): [string, MarkerKey] => {
      const values = new Set(inUse.map((marker) => Reflect.get(marker, key)));
      const examples = [...values].filter((value) => value !== undefined).slice(0, MOST_EXAMPLES);
      return [
        key,
        { ...(typeof schema === 'object' && schema), examples, isRequired: required.includes(key) },
      ];
    });
    return Object.fromEntries(keys);
  };
  return Object.fromEntries(
    Object.entries(markerTypes(features)).map(([type, shape]) => [type, describe(type, shape)]),
  );
}
