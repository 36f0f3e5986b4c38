import type { Vec3 } from '@tidewake/schema';
import { expect, it } from 'vitest';
import { createRandom, groundDistance, type Surroundings } from '../../src/index.ts';
import { navigationOf } from '../../src/navigation/index.ts';
import { FLOOR, box, heroAt, levelOf, play, ramp, stairs, terrainOf } from '../collision/levels.ts';

const at = (x: number, y: number, z: number) => ({ x, y, z });

/** Where a hero ends up who heads for each corner in turn, with no jump. */
function walk(around: Surroundings, from: Vec3, corners: Vec3[]) {
  const hero = heroAt(from);
  for (const corner of corners) {
    for (let steps = 0; steps < 400 && groundDistance(hero, corner) > 0.15; steps++) {
      const distance = groundDistance(hero, corner);
      play(hero, around, 1, { moveX: (corner.x - hero.x) / distance, moveZ: (corner.z - hero.z) / distance });
    }
  }
  return at(hero.x, hero.y, hero.z);
}

const near = ({ x, y, z }: Vec3) => ({
  x: expect.closeTo(x, 0),
  y: expect.closeTo(y, 0),
  z: expect.closeTo(z, 0),
});

it('goes round a wall, up stairs and over a bridge, and under it to the same spot below', () => {
  const around = levelOf([
    ...FLOOR,
    ...ramp(-3, 0, 3),
    ...stairs(2, 10, 0.4, 0.3),
    ...box([10, 2.8, 0], [8, 0.2, 2]),
  ]);
  for (const goal of [at(12, 3, 0), at(12, 0, 0)]) {
    const { corners, arrives } = navigationOf(around).findPath(at(-8, 0, 0), goal)!;
    expect([arrives, walk(around, at(-8, 0, 0), corners)]).toEqual([true, near(goal)]);
  }
});

it.each([
  ['a ledge that is over a step high', [...FLOOR, ...box([10, 0, 0], [8, 0.7, 8])], 0.7, false],
  ['a step', [...FLOOR, ...box([10, 0, 0], [8, 0.45, 8])], 0.45, true],
  ['a ramp that is too steep', [...FLOOR, ...ramp(2, 4, 6), ...box([10, 5.9, 0], [8, 0.1, 6])], 6, false],
  [
    'a ramp that faces down',
    [...FLOOR, ...ramp(2, 4, 2).map((face) => face.toReversed()), ...box([10, 1.9, 0], [8, 0.1, 6])],
    2,
    true,
  ],
])('says whether %s can be walked up', (_what, faces, y, arrives) => {
  expect(navigationOf(levelOf(faces)).findPath(at(-5, 0, 0), at(10, y, 0))!.arrives).toBe(arrives);
});

it('keeps out of props and doors on terrain, and knows of no place over a void', () => {
  const props = [
    { file: 'a.glb', x: 0, z: 0, yawDegrees: 30, collider: { shape: 'box', width: 1, depth: 9 } },
  ];
  const around = terrainOf(() => 0, {
    island: { props, markers: [{ type: 'door', at: [0, 0, 20], radius: 2, to: 'island' }] },
  });
  const navigation = navigationOf(around);
  expect(walk(around, at(-9, 0, 0), navigation.findPath(at(-9, 0, 0), at(9, 0, 0))!.corners)).toEqual(
    near(at(9, 0, 0)),
  );
  const { corners } = navigation.findPath(at(-9, 0, 20), at(9, 0, 20))!;
  expect(Math.max(...corners.map(({ z }) => Math.abs(z - 20)))).toBeGreaterThan(2);
  expect(navigation.findPath(at(0, 0, 9), at(99, 0, 0))).toBeUndefined();
});

it.each([1, 2, 3, 4])('gives only paths that a hero can walk, on random level %i', (seed) => {
  const random = createRandom(seed);
  const between = (low: number, high: number) => low + (high - low) * random();
  const things = Array.from({ length: 30 }, (_, index) =>
    box(
      [between(-10, 10), 0, between(-10, 10)],
      index % 2 ? [between(1, 5), between(0.1, 1.4), between(1, 5)] : [0.05, 3, between(1, 6)],
    ),
  );
  const around = levelOf([...box([0, -1, 0], [24, 1, 24]), ...things.flat()]);
  const anywhere = () => {
    const [x, z] = [between(-11, 11), between(-11, 11)];
    return at(x, around.island.body.footing(x, 1, z), z);
  };
  let walked = 0;
  for (let tries = 0; tries < 40; tries++) {
    const [from, to] = [anywhere(), anywhere()];
    const path = navigationOf(around).findPath(from, to);
    const start = path?.corners[0];
    if (!path || !start || groundDistance(from, start) > 0.01 || Math.abs(from.y - start.y) > 0.2) continue;
    walked++;
    expect(groundDistance(walk(around, from, path.corners), path.corners.at(-1)!)).toBeLessThan(0.5);
  }
  expect(walked).toBeGreaterThan(15);
});
