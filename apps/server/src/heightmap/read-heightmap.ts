import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { World } from '@tidewake/schema';
import { createIsland } from '@tidewake/sim';
import { StartupError } from '../cli/index.ts';
import { decodeGreyImage } from './grey-image.ts';
import { resample } from './resample.ts';

/** The heights for `createIsland`, if the world names a heightmap. */
export async function readHeightmap(dataDir: string, world: World): Promise<number[] | undefined> {
  const { heightmap } = world.island;
  if (!heightmap) return undefined;
  try {
    const image = decodeGreyImage(await readFile(join(dataDir, heightmap.file)));
    const heights = resample(image, heightmap, world);
    // Building the island is the check that somebody can play on it.
    createIsland(world, heights);
    return heights;
  } catch (cause) {
    if (!(cause instanceof Error)) throw cause;
    throw new StartupError(`The heightmap ${heightmap.file} cannot be used: ${cause.message}.`, { cause });
  }
}
