import { resolveDataPath, rulesOfMap, type GameData } from '@tidewake/schema/internal';
import { downloads } from './download.ts';
import { loadLevel } from './load-level.ts';
import { loadModel } from './load-model.ts';

/** For `connect`, so that a map's level is there in its first frame. Its props and sky are too, if it is loaded ahead. */
export async function prepareMap(mapId: string, { world }: GameData, isAhead = false): Promise<void> {
  const { level, props, light } = rulesOfMap(world, mapId);
  if (level) await loadLevel(level.file);
  if (!isAhead) return;
  await Promise.all([
    ...props.map(({ file }) => loadModel(file)),
    light.panorama && downloads.get(resolveDataPath(light.panorama.file)!),
  ]);
}
