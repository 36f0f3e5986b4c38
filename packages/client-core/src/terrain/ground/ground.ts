import { createNoise, seaFloorHeight, type GameMap } from '@tidewake/sim';
import { Vector3, type BufferGeometry, type Material } from 'three';
import { TOWARD_SUN } from '../../stage/index.ts';
import { CHUNK, Strip } from '../strip.ts';
import { slopeAt, type Cover } from './cover.ts';
import { groundGeometry, type GroundVertex } from './ground-material.ts';
import { createSurround } from './surround.ts';

/** The map's own triangles, less the floor of the open sea. */
export function createGround(
  map: GameMap,
  seed: number,
  coverAt: (x: number, z: number) => Cover,
  material: Material,
): Strip[] {
  const { ground, heightAt } = map;
  const noise = createNoise(seed + 11);
  const outOfSight = map.water ? seaFloorHeight(map.water) + 0.01 : -Infinity;
  const normal = new Vector3();

  /** 0.5 on level ground, lighter toward the sun and in patches. */
  function toneAt(x: number, z: number): number {
    normal
      .set(heightAt(x - 1, z) - heightAt(x + 1, z), 2, heightAt(x, z - 1) - heightAt(x, z + 1))
      .normalize();
    const sunlight = normal.dot(TOWARD_SUN) - TOWARD_SUN.y;
    return 0.5 + 0.85 * Math.max(-0.35, sunlight) + 0.09 * noise(x, z, 17) + 0.06 * noise(x, z, 5);
  }

  function cornersIn(firstColumn: number, firstRow: number): number[] {
    const corners: number[] = [];
    for (let row = firstRow; row < Math.min(firstRow + CHUNK.depth, ground.side - 1); row++) {
      for (
        let column = firstColumn;
        column < Math.min(firstColumn + CHUNK.width, ground.side - 1);
        column++
      ) {
        const cell = ground.trianglesOf(column, row);
        if (cell.some((index) => ground.yOf(index) > outOfSight)) corners.push(...cell);
      }
    }
    return corners;
  }

  function vertexAt(index: number): GroundVertex {
    const { x, y, z } = ground.pointOf(index);
    const { grass, earth, damp, mud } = coverAt(x, z);
    return {
      position: [x, y, z],
      cover: [grass, earth, damp, mud],
      lie: [toneAt(x, z), slopeAt(map, x, z), noise(x * 0.55, z, 12), noise(x, z, 10)],
    };
  }

  function shape(corners: number[]): BufferGeometry {
    const vertexOf = new Map([...new Set(corners)].map((index, vertex) => [index, vertex]));
    const indices = corners.map((index) => vertexOf.get(index)!);
    return groundGeometry([...vertexOf.keys()].map(vertexAt), indices);
  }

  const strips: Strip[] = [];
  for (let row = 0; row < ground.side - 1; row += CHUNK.depth) {
    const chunks: BufferGeometry[] = [];
    for (let column = 0; column < ground.side - 1; column += CHUNK.width) {
      const corners = cornersIn(column, row);
      if (corners.length > 0) chunks.push(shape(corners));
    }
    if (chunks.length > 0) strips.push(new Strip(chunks, material));
  }
  if (!map.water) strips.push(new Strip([createSurround(ground, vertexAt)], material));
  return strips;
}
