import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from '@tidewake/e2e';
import { createNoise, createRandom, type Point } from '@tidewake/sim';
import { LevelFile } from '@tidewake/tools/internal/levels';

const FLOOR_SHARE = 0.8;
const TRIANGLES_PER_BOX = 12;

export async function dataFolder(map: object, level?: LevelFile): Promise<string> {
  const folder = scratchFolder();
  await writeFile(join(folder, 'world.json'), JSON.stringify({ island: map }));
  if (level) await writeFile(join(folder, 'level.glb'), await level.toGlb());
  return folder;
}

export const openGround = (): Promise<string> => dataFolder({ size: 200 });

/** A data folder with a walled, uneven floor of two triangles a square unit, strewn with pillars and with slabs to step on. */
export function dungeon(triangles: number): Promise<string> {
  const width = Math.round(Math.sqrt((FLOOR_SHARE * triangles) / 2));
  const [noise, random] = [createNoise(1), createRandom(1)];
  const point = (column: number, row: number): Point => [
    column - width / 2,
    0.15 * noise(column, row, 4) - 0.15,
    row - width / 2,
  ];
  const level = new LevelFile();
  for (let row = 0; row < width; row++) {
    const squares = Array.from({ length: width }, (_, column) => ({
      face: [point(column, row), point(column, row + 1), point(column + 1, row + 1), point(column + 1, row)],
    }));
    level.mesh(`floor ${row}`, squares);
  }
  const anywhere = () => (random() - 0.5) * (width - 4);
  level.boxes(
    'pillars and slabs',
    Array.from({ length: ((1 - FLOOR_SHARE) * triangles) / TRIANGLES_PER_BOX }, (_, index) => ({
      foot: [anywhere(), -0.3, anywhere()],
      size: index % 3 ? [2, 0.5, 2] : [0.8, 4, 0.8],
    })),
  );
  level.boxes(
    'walls',
    [-width / 2, width / 2].flatMap((edge) => [
      { foot: [edge, -1, 0], size: [1, 5, width] },
      { foot: [0, -1, edge], size: [width, 5, 1] },
    ]),
  );
  return dataFolder({ level: { file: 'level.glb' } }, level);
}
