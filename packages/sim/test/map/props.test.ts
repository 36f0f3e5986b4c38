import { describe, expect, it } from 'vitest';
import { levelMap, worldWith } from './worlds.ts';

const GROUND = 5;
const withProp = (prop: object) =>
  levelMap(
    worldWith({
      size: 64,
      home: { x: -20, z: -20 },
      props: [{ file: 'a.glb', x: 10, z: 0, ...prop }],
    }),
    GROUND,
  );
const at = (x: number, above: number, z = 0) => ({ x, y: GROUND + above, z });
const pillar = { collider: { shape: 'round', radius: 1, height: 3 } };
const wall = { collider: { shape: 'box', width: 6, depth: 0.2, height: 3 } };

describe('a prop', () => {
  it('holds a hero their own radius from a round collider', () => {
    const hero = { x: 9, z: 0 };
    expect(withProp(pillar).pushOut(hero, 0.35)).toBe(true);
    expect(hero.x).toBeCloseTo(10 - 1 - 0.35, 9);
  });

  it('turns its box by yaw, so that at 45° its width runs toward +X and -Z', () => {
    const map = withProp({ ...wall, yawDegrees: 45 });
    expect(map.isClear(12, -2, 0.35)).toBe(false);
    expect(map.isClear(12, 2, 0.35)).toBe(true);
  });

  it('blocks nothing without a collider', () => {
    expect(withProp({}).pushOut({ x: 10, z: 0 }, 0.35)).toBe(false);
  });

  it("stops the camera's sphere at a thin wall, and lets it pass over the top", () => {
    const map = withProp({ ...wall, yawDegrees: 90 });
    expect(map.sweep(at(0, 1.5), at(20, 1.5), 0.3, 0) * 20).toBeCloseTo(10 - 0.1 - 0.3, 3);
    expect(map.sweep(at(0, 3.4), at(20, 3.4), 0.3, 0)).toBe(1);
  });

  it('is refused on top of home, and off the map', () => {
    expect(() => withProp({ ...pillar, x: -18, z: -20 })).toThrow(/home.*4 u clear of props/);
    expect(() => withProp({ x: 33 })).toThrow(/off the map/);
  });
});
