import { z } from 'zod';
import type { Feature } from '../feature/feature.ts';
import { PARTS } from '../gear/parts.ts';
import { itemEntryWith, itemsFileWith, type Item, type ItemsFile } from '../items/items.ts';
import { ENGINE_MARKERS, markerList } from '../world/markers.ts';
import { ENGINE_SECTIONS, mapsWith, worldFile, type EngineSection, type World } from '../world/world.ts';
import { byName, mergeNames } from './names.ts';

/** The keys of each type of marker in a game with these features. */
export const markerTypes = (features: readonly Feature[]): Record<string, z.ZodRawShape> =>
  mergeNames<z.ZodRawShape>('the marker', ENGINE_MARKERS, features, ({ markers }) => markers);

/** The format of `world.json` in a game with these features. */
export function worldFormat(features: readonly Feature[]): z.ZodType<World> {
  const sections: Record<string, z.ZodObject> = Object.fromEntries(
    Object.entries(ENGINE_SECTIONS).map(([name, section]: [string, z.ZodObject]) => {
      const keysOf = ({ keys }: Feature) => keys[name as EngineSection];
      return [name, section.safeExtend(mergeNames(`to "${name}" the key`, section.shape, features, keysOf))];
    }),
  );
  sections.island = sections.island!.safeExtend({ markers: markerList(markerTypes(features)) });
  const engines: z.ZodRawShape = {
    ...worldFile.shape,
    ...Object.fromEntries(Object.entries(sections).map(([name, section]) => [name, section.prefault({})])),
    maps: mapsWith(sections.island),
  };
  const sectionOf = ({ name, config }: Feature) => config && { [name]: config.prefault({}) };
  return z.strictObject(
    mergeNames('the section', engines, features, sectionOf),
  ) as unknown as z.ZodType<World>;
}

/** The format of one entry of `items.json` in a game with these features. */
export function itemFormat(features: readonly Feature[]): z.ZodType<Item> {
  const partsOf = ({ itemParts }: Feature) => byName(itemParts, () => []);
  const entry: z.ZodObject = itemEntryWith(
    Object.keys(mergeNames<unknown>('the part', PARTS, features, partsOf)),
  );
  const shape = mergeNames('the item key', entry.shape, features, ({ itemKeys }) => itemKeys);
  return entry.safeExtend(shape) as unknown as z.ZodType<Item>;
}

export const itemsFormat = (features: readonly Feature[]): z.ZodType<ItemsFile> =>
  itemsFileWith(itemFormat(features));

const listed = z.looseObject({ featureKeys: z.array(z.string()) });

/**
 * A data file names under `featureKeys` the keys that features have put among the engine's own. This drops those
 * whose feature is absent, so that removing a feature does not turn its keys into mistakes.
 */
export function withoutAbsentFeatures(file: unknown, features: readonly Feature[]): unknown {
  const kept = listed.safeParse(file).data;
  if (!kept) return file;
  for (const path of kept.featureKeys) {
    const [section = '', key = ''] = path.split('.');
    const keysOf = ({ keys, itemKeys }: Feature) =>
      section === 'items' ? itemKeys : keys[section as EngineSection];
    if (section === 'markers' && !markerTypes(features)[key])
      changeMaps(kept, (map) => withoutMarkers(map, key));
    if (features.some((feature) => keysOf(feature)?.[key])) continue;
    if (section === 'island') changeMaps(kept, (map) => without(map, key));
    else if (section in kept) kept[section] = without(kept[section], key);
  }
  return kept;
}

/** The first map is the section `island`, and each entry of `maps` has the same format. */
function changeMaps(world: Record<string, unknown>, change: (map: unknown) => unknown): void {
  world.island &&= change(world.island);
  if (world.maps instanceof Object)
    world.maps = Object.fromEntries(Object.entries(world.maps).map(([id, map]) => [id, change(map)]));
}

const marked = z.looseObject({ markers: z.array(z.looseObject({ type: z.string() })) });

function withoutMarkers(map: unknown, type: string): unknown {
  const { data } = marked.safeParse(map);
  return data ? { ...data, markers: data.markers.filter((marker) => marker.type !== type) } : map;
}

function without(holder: unknown, key: string): unknown {
  if (Array.isArray(holder)) return holder.map((entry) => without(entry, key));
  return holder instanceof Object
    ? Object.fromEntries(Object.entries(holder).filter(([name]) => name !== key))
    : holder;
}
