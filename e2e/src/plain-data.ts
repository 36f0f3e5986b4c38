import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from '@tidewake/tools/internal/servers';
import { PNG } from 'pngjs';

/** A data folder whose first map is 300 u of level, dry ground, so that only the network moves a hero off course. */
export async function plainDataFolder(
  world: { island?: object; [section: string]: unknown } = {},
): Promise<string> {
  const folder = await mkdtemp(join(scratchFolder(), 'plain-'));
  const image = new PNG({ width: 8, height: 8 });
  image.data.fill(255);
  const heightmap = { file: 'plain.png', whiteHeight: 5 };
  const island = { size: 300, heightmap, home: { x: 0, z: -20 }, ...world.island };
  await writeFile(join(folder, heightmap.file), PNG.sync.write(image));
  await writeFile(join(folder, 'world.json'), JSON.stringify({ ...world, island }));
  return folder;
}
