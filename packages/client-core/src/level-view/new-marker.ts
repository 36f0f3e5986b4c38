import type { Vec3 } from '@tidewake/schema';
import type { MarkerKeys } from '@tidewake/schema/internal';
import type { Entry } from './level-draft.ts';
import { rounded } from './placed-objects.ts';

const LAMP_HEIGHT = 2;

/** What can be added: every type of marker, and a door for each map. */
export function markerChoices(
  keys: MarkerKeys,
  mapIds: readonly string[],
): Map<string, Entry & { type: string }> {
  const types = Object.keys(keys).filter((type) => type !== 'door');
  return new Map([
    ...types.map((type) => [type, { type }] as const),
    ...mapIds.map((to) => [`door to ${to}`, { type: 'door', to }] as const),
  ]);
}

/**
 * A marker with a name of its own. A key that it must have starts as in another of its type, if there is one.
 * @param switchName the switch to give one that must have a switch
 */
export function newMarker(
  choice: Entry & { type: string },
  { x, y, z }: Vec3,
  keys: MarkerKeys,
  namesInUse: ReadonlySet<unknown>,
  switchName: string,
): Entry {
  const { type } = choice;
  let number = 1;
  while (namesInUse.has(`${type}-${number}`)) number++;
  const usual = Object.entries(keys[type] ?? {})
    .filter(([key]) => key !== 'name' && !(key in choice))
    .map(([name, key]) => [name, key.isRequired ? (key.examples?.[0] ?? key.enum?.[0]) : key.default]);
  return {
    ...choice,
    name: `${type}-${number}`,
    at: [x, type === 'lamp' ? y + LAMP_HEIGHT : y, z].map(rounded),
    ...Object.fromEntries(usual),
    ...(keys[type]?.switch?.isRequired && { switch: switchName }),
    ...(type === 'spawn' && { home: false }),
  };
}
