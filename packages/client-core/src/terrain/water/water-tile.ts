import { createRandom } from '@tidewake/sim';
import { MathUtils, type Texture } from 'three';
import { Tile } from '../tile.ts';

const SIDE = 256;
const CELLS = 8;
const [WEB, SWELL, CHOP, FROTH] = [0, 1, 2, 3];

/** The sea's patterns: a web of light and foam, broad swell, short wave crests, and fine froth. */
export function createWaterTile(): Texture {
  const tile = new Tile(SIDE, createRandom(2));
  const seeds = Array.from({ length: CELLS * CELLS }, () => ({ x: tile.random(), y: tile.random() }));
  const wrap = (cell: number) => MathUtils.euclideanModulo(cell, CELLS);

  /** 0 on the border between two seeds' cells. */
  function webAt(u: number, v: number): number {
    let nearest = Infinity;
    let second = Infinity;
    for (let row = Math.floor(v) - 1; row <= v + 1; row++) {
      for (let column = Math.floor(u) - 1; column <= u + 1; column++) {
        const seed = seeds[wrap(row) * CELLS + wrap(column)]!;
        const distance = Math.sqrt((column + seed.x - u) ** 2 + (row + seed.y - v) ** 2);
        second = Math.min(second, Math.max(nearest, distance));
        nearest = Math.min(nearest, distance);
      }
    }
    return 1 - nearest / second;
  }

  const [bendX, bendY] = [tile.noise(16), tile.noise(16)];
  tile.fill(WEB, (x, y) =>
    webAt((x / SIDE) * CELLS + 0.3 * bendX(x, y), (y / SIDE) * CELLS + 0.3 * bendY(x, y)),
  );
  const [swell, chop, froth] = [tile.noise(5), tile.noise(12, 56), tile.noise(30)];
  tile.fill(SWELL, (x, y) => 0.5 + swell(x, y));
  tile.fill(CHOP, (x, y) => 0.5 + chop(x, y));
  tile.fill(FROTH, (x, y) => 0.5 + froth(x, y));
  return tile.toTexture();
}
