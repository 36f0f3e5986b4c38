import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FIRST_MAP, type Item, type Slot, type Water, type World } from '@tidewake/schema';
import {
  decodeMap,
  encodeMap,
  gatherFeatures,
  inStartOrder,
  itemFormat,
  itemsFormat,
  withoutAbsentFeatures,
  worldFormat,
  type Feature,
  type ItemsFile,
} from '@tidewake/schema/internal';
import type { ServerPart } from '@tidewake/server-core/internal';
import { HeightGrid, type GameMap } from '@tidewake/sim';
import { createMap, MapBuilder } from '@tidewake/sim/internal';
import { importFeatures } from '../project.ts';
import { FIXTURES } from '../servers/index.ts';

/** The rules of a game with these features: their defaults, but for `changes`. */
export function worldWith(features: readonly Feature[], changes: object = {}): World {
  return worldFormat(inStartOrder(features)).parse(changes);
}

/** The items that tests play with, as a game with these features reads them. */
export function itemsWith(features: readonly Feature[]): ItemsFile {
  const ordered = inStartOrder(features);
  const file: unknown = JSON.parse(readFileSync(join(FIXTURES, 'items.json'), 'utf8'));
  return itemsFormat(ordered).parse(withoutAbsentFeatures(file, ordered));
}

/** The map that a server with these features builds. */
export async function mapWith(features: readonly Feature[], world = worldWith(features)): Promise<GameMap> {
  const { buildMap, ModelFolders } = await import('@tidewake/server-core/internal');
  const ordered = inStartOrder(features);
  const names = ordered.map(({ name }) => name);
  const { parts } = gatherFeatures<ServerPart>(await importFeatures(['server.ts'], names));
  const source = { world, features: ordered, parts, folders: new ModelFolders(FIXTURES), warn() {} };
  return createMap(decodeMap(encodeMap(await buildMap(FIRST_MAP, source))), world);
}

/** A bare map of any shape, with home at `island.home` or wherever there is room. */
export function mapOn(heightAt: (x: number, z: number) => number, world: World, water?: Water): GameMap {
  return createMap(
    new MapBuilder(world, { terrain: HeightGrid.from(world.island.size, heightAt), water }).bake(),
    world,
  );
}

/** An item of a game with these features. `rest` has any keys of `items.json`. */
export function makeItem(features: readonly Feature[], id: string, slots: Slot[], rest: object = {}): Item {
  return itemFormat(inStartOrder(features)).parse({
    id,
    name: id,
    slots,
    parts: ['stick'],
    colours: { main: '#000000' },
    ...rest,
  });
}
