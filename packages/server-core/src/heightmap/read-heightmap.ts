import type { Water } from '@tidewake/schema';
import type { MapRules } from '@tidewake/schema/internal';
import { readInside, type ModelFolders } from '../art/index.ts';
import { StartupError } from '../startup-error.ts';
import { decodeGreyImage } from './grey-image.ts';
import { resample } from './resample.ts';

/** The heights of the ground, if the map names a heightmap. */
export async function readHeightmap(
  folders: ModelFolders,
  { heightmap, size }: MapRules,
  water: Water | undefined,
): Promise<number[] | undefined> {
  if (!heightmap) return undefined;
  try {
    const { bytes } = await readInside(await folders.folderOf(heightmap.file), heightmap.file);
    const image = decodeGreyImage(Buffer.from(bytes.buffer));
    return resample(image, heightmap, size, water);
  } catch (cause) {
    if (!(cause instanceof Error)) throw cause;
    throw new StartupError(`The heightmap ${heightmap.file} cannot be used: ${cause.message}.`, { cause });
  }
}
