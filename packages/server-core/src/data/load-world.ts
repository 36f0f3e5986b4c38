import { mapIds } from '@tidewake/schema';
import {
  decodeMap,
  encodeMap,
  rulesOfMap,
  withoutAbsentFeatures,
  worldFormat,
} from '@tidewake/schema/internal';
import { MapError } from '@tidewake/sim';
import { createMap } from '@tidewake/sim/internal';
import type { ModelFolders } from '../art/index.ts';
import type { Project } from '../parts/project.ts';
import { buildMap } from './build-map.ts';
import { buriedMarkers, checkMarkers, pathOfMap } from './check-markers.ts';
import { checkRoomKinds } from './check-room-kinds.ts';
import { checkSections } from './check-sections.ts';
import { looseSwitches } from './check-switches.ts';
import type { DataFile } from './data-file.ts';
import { readFromFolder } from './data-folder.ts';
import { isSunTooFaint, withLevelSun } from './level-sun.ts';
import { isSection, overlay, valueAt } from './overlay.ts';
import { check, problemsError } from './problems.ts';
import { readLevel } from './read-level.ts';

/** Lays a `world.json` over the built-in one, and builds its maps. Throws a StartupError that names the place. */
export async function loadWorld(project: Project, folders: ModelFolders, file: DataFile) {
  const { features, parts, builtInData } = project;
  const format = worldFormat(features);
  const builtIn = await readFromFolder(builtInData, 'world.json', builtInData);
  const defaults = withoutAbsentFeatures(builtIn.value, features);
  check(builtIn, format, defaults);
  const written = withoutAbsentFeatures(layOver(defaults, file.value), features);
  const world = check(file, format, written);

  const warnings: string[] = [];
  const source = { world, features, parts, folders, warn: (warning: string) => void warnings.push(warning) };
  const mapFiles: Uint8Array[] = [];
  for (const id of mapIds(world)) {
    try {
      const rules = rulesOfMap(world, id);
      const level = await readLevel(rules, source);
      if (level.sun) {
        const stated = statedLightKeys(written, id);
        rules.light = withLevelSun(rules.light, stated, level.sun);
        if (!stated.includes('sun') && isSunTooFaint(level.sun.strength))
          source.warn(
            `the sun in ${rules.level!.file} is too faint to see. Give it more strength, and export with the lighting mode "Standard"`,
          );
      }
      mapFiles.push(encodeMap(await buildMap(id, source, level)));
    } catch (error) {
      throw error instanceof MapError
        ? problemsError(file, [{ path: pathOfMap(id), message: error.message }])
        : error;
    }
  }
  const baked = mapFiles.map(decodeMap);
  const maps = baked.map((map) => createMap(map, world));
  const loose = looseSwitches(baked);
  if (loose.looksMistyped) warnings.push(...loose.lines);
  const problems = [...checkRoomKinds(world), ...checkMarkers(maps, world), ...checkSections(world, project)];
  if (problems.length > 0) throw problemsError(file, problems);
  return { world, maps, mapFiles, warnings: [...warnings, ...maps.flatMap(buriedMarkers)] };
}

/** The keys that a map has under `light`, before the defaults are filled in. */
function statedLightKeys(written: unknown, id: string): string[] {
  const light = valueAt(written, [...pathOfMap(id), 'light']);
  return isSection(light) ? Object.keys(light) : [];
}

/** As `overlay`, except that a map that is given a level starts afresh, and that `null` takes a built-in map or kind away. */
function layOver(builtIn: unknown, own: unknown): unknown {
  const merged = overlay(builtIn, own);
  if (!isSection(merged) || !isSection(own)) return merged;
  const choose = (given: unknown, laid: unknown) => (isSection(given) && given.level ? given : laid);
  const { maps, rooms } = merged;
  const ownMaps = isSection(own.maps) ? own.maps : {};
  const kept = isSection(maps) && Object.entries(maps).filter(([, map]) => map !== null);
  return {
    ...merged,
    // A folder that does not ask for private rooms has none.
    privateRooms: own.privateRooms,
    rooms: isSection(rooms) ? layOverKinds(rooms, own) : rooms,
    island: choose(own.island, merged.island),
    maps: kept ? Object.fromEntries(kept.map(([id, map]) => [id, choose(ownMaps[id], map)])) : maps,
  };
}

/** A built-in kind loses the maps that a folder takes away or starts on, and goes if it has no other. */
function layOverKinds(kinds: Record<string, unknown>, own: Record<string, unknown>): Record<string, unknown> {
  const isKept = (id: string) => valueAt(own, ['maps', id]) !== null && id !== own.start;
  return Object.fromEntries(
    Object.entries(kinds).flatMap(([name, kind]) => {
      if (kind === null) return [];
      const isBuiltIn = valueAt(own, ['rooms', name, 'maps']) === undefined;
      if (!isBuiltIn || !isSection(kind) || !Array.isArray(kind.maps)) return [[name, kind]];
      const maps = kind.maps.filter(isKept);
      return maps.length > 0 ? [[name, { ...kind, maps }]] : [];
    }),
  );
}
