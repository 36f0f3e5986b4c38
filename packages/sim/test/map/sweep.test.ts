import { describe, expect, it } from 'vitest';
import { strewnMap } from './worlds.ts';
import { createRandom } from '../../src/map/random.ts';

const { island, things } = strewnMap();
const { home } = island;
const aboveHome = (height: number) => ({ ...home, y: home.y + height });

describe('the camera sweep', () => {
  it('stops a radius above the ground', () => {
    expect(island.sweep(aboveHome(2), aboveHome(-2), 0.3, 0)).toBeCloseTo(1.7 / 4, 3);
  });

  it('stops a radius above the water', () => {
    expect(island.sweep(aboveHome(4), aboveHome(0), 0.3, home.y + 1)).toBeCloseTo(2.7 / 4, 9);
  });

  it('lets a sphere that starts under water rise, but not sink', () => {
    expect(island.sweep(aboveHome(1.5), aboveHome(3), 0.3, home.y + 2)).toBe(1);
    expect(island.sweep(aboveHome(1.5), aboveHome(1), 0.3, home.y + 2)).toBeCloseTo(0, 9);
  });

  it('never ends inside ground, water or scenery, from beside any piece in any direction', () => {
    const random = createRandom(3);
    const spread = (reach: number) => (random() - 0.5) * 2 * reach;
    let stopped = 0;
    for (const piece of things) {
      const top = piece.y + piece.height;
      for (let run = 0; run < 20; run++) {
        const from = { x: piece.x + spread(2), y: 0, z: piece.z + spread(2) };
        island.pushOut(from, 0.35);
        from.y = Math.max(0, island.heightAt(from.x, from.z)) + 1.5;
        const to = { x: from.x + spread(6), y: from.y + spread(3), z: from.z + spread(6) };
        const share = island.sweep(from, to, 0.3, 0);
        const [x, y, z] = (['x', 'y', 'z'] as const).map(
          (axis) => from[axis] + (to[axis] - from[axis]) * share,
        );
        if (share < 1) stopped++;
        expect(y! - Math.max(0, island.heightAt(x!, z!))).toBeGreaterThan(0.29);
        const isByThisPiece = Math.hypot(x! - piece.x, z! - piece.z) < piece.radius + 0.5;
        if (isByThisPiece && y! < top) expect(island.isClear(x!, z!, 0.29)).toBe(true);
      }
    }
    expect(stopped).toBeGreaterThan(things.length * 4);
  });
});
