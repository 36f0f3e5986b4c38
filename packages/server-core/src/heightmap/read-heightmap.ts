import type { Water, World } from '@tidewake/schema';
import { readInside } from '../art/index.ts';
import { StartupError } from '../startup-error.ts';
import { decodeGreyImage } from './grey-image.ts';
import { resample } from './resample.ts';

/** The heights of the ground, if the world names a heightmap. */
export async function readHeightmap(
  dataDir: string,
  world: World,
  water: Water | undefined,
): Promise<number[] | undefined> {
  const { heightmap } = world.island;
  if (!heightmap) return undefined;
  try {
    const { bytes } = await readInside(dataDir, heightmap.file);
    const image = decodeGreyImage(Buffer.from(bytes.buffer));
    return resample(image, heightmap, world.island.size, water);
  } catch (cause) {
    if (!(cause instanceof Error)) throw cause;
    throw new StartupError(`The heightmap ${heightmap.file} cannot be used: ${cause.message}.`, { cause });
  }
}
