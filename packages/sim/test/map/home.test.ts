import { describe, expect, it } from 'vitest';
import type { Face, Point } from '../../src/index.ts';
import { isBuried } from '../../src/map/sunk.ts';
import { FLOOR, box, levelOf } from '../collision/levels.ts';

const walls = (width: number, foot: number, height: number, thickness: number) =>
  [-width / 2, width / 2].flatMap((edge) => [
    ...box([edge, foot, 0], [thickness, height, width + thickness]),
    ...box([0, foot, edge], [width + thickness, height, thickness]),
  ]);
const SLAB = box([0, -1, 0], [18, 2, 18]);
const sheet = (y: number) => box([0, y - 1, 0], [18, 1, 18]).slice(0, 1);
const withSpawn = (faces: Face[], at: Point) =>
  levelOf(faces, { island: { markers: [{ type: 'spawn', at }] } }).island;

describe('a spawn at the origin', () => {
  it.each([
    ['a floor from -1 to 1', SLAB, 1],
    ['that floor, with walls that reach into it', [...SLAB, ...walls(10, 0, 4, 0.3)], 1],
    ['two floors that overlap', [...SLAB, ...box([0, 0.5, 0], [9, 1.3, 9])], 1.8],
    ['a floor from 0 to 2', box([0, 0, 0], [18, 2, 18]), 2],
    ['a wide floor from -2 to 2', box([0, -2, 0], [40, 4, 40]), 2],
    ['a thick floor that is built on', [...box([0, -1.5, 0], [12, 3, 12]), ...walls(10, 1.5, 3, 0.3)], 1.5],
    ['a cliff whose top is at 1', box([0, -9, 0], [18, 10, 18]), 1],
    ['a platform on the ground', [...FLOOR, ...box([0, 0, 0], [10, 1, 10])], 1],
    ['a floor with no thickness', sheet(1), 1],
  ])('is raised onto %s', (_what, faces, y) => {
    const map = withSpawn(faces, [0, 0, 0]);
    expect([map.home.y, map.markers[0]!.y]).toEqual([expect.closeTo(y, 2), expect.closeTo(y, 2)]);
    expect(isBuried(map, map.home)).toBe(false);
  });

  it.each([
    ['on the floor of a room that is one cube', box([0, 0, 0], [20, 3, 20]), 0],
    ['at eye height in such a room', box([0, -1.7, 0], [20, 3, 20]), -1.7],
    ['at the middle of such a room', box([0, -1.5, 0], [10, 3, 10]), -1.5],
    ['under a low ceiling with no thickness', [...FLOOR, ...sheet(1.9)], 0],
  ])('stays %s', (_where, faces, y) => {
    const map = withSpawn(faces, [0, 0, 0]);
    expect([map.home.y, isBuried(map, map.home)]).toEqual([expect.closeTo(y, 2), false]);
  });

  it.each([
    ['a low wall', [12, 1.5, 0.9]],
    ['a block', [4, 2, 4]],
  ] as const)('is buried in %s, and not put on top of it', (_what, size) => {
    const map = withSpawn([...FLOOR, ...box([0, 0, 0], size)], [0, 0, 0]);
    expect([map.markers[0]!.y, isBuried(map, map.markers[0]!)]).toEqual([0, true]);
  });
});

it('takes a closed box for a room if it has a door in it', () => {
  const cubes = [...FLOOR, ...box([0, 0, 0], [6, 3, 6]), ...box([12, 0, 0], [6, 3, 6])];
  const markers = [
    { type: 'spawn', at: [0, 0, 0] },
    { type: 'door', to: 'island', at: [2, 0, 0] },
  ];
  const { island: map } = levelOf(cubes, { island: { markers } });
  expect([0, 12].map((x) => isBuried(map, { x, y: 0, z: 0 }))).toEqual([false, true]);
});

it('raises a door out of a floor, and leaves a lamp and a trigger in it', () => {
  const markers = [
    { type: 'spawn' },
    { type: 'door', to: 'island' },
    { type: 'lamp' },
    { type: 'trigger', name: 'pit' },
  ];
  const { island: map } = levelOf(SLAB, {
    island: { markers: markers.map((keys) => ({ ...keys, at: [3, 0, 3] })) },
  });
  expect(map.markers.map(({ y }) => y)).toEqual([1, 1, 0, 0]);
});

it.each([
  ['a slab that is 2 u thick', SLAB, 1],
  ['a roofless house on that slab', [...SLAB, ...walls(17, 1, 3, 0.5)], 1],
  ['a small roofless house with thick walls', [...box([0, -1, 0], [7, 1, 7]), ...walls(6, 0, 3, 1.2)], 0],
  [
    'a cube with no top, and walls round it',
    [...box([0, 0, 0], [10, 3, 10]).slice(1), ...walls(11, 0, 3, 0.5)],
    0,
  ],
  ['a room under a larger roof that is 2 u thick', [...SLAB, ...box([0, 5, 0], [24, 2, 24])], 1],
])('with no spawn, puts home at the middle of the floor of %s', (_what, faces, y) => {
  const { home } = levelOf(faces).island;
  expect(home.y).toBeCloseTo(y, 2);
  expect(Math.hypot(home.x, home.z)).toBeLessThan(0.75);
});

it('keeps home well back from a gap across the middle of a floor', () => {
  const { home } = levelOf([-4.3, 4.3].flatMap((x) => box([x, -1, 0], [8, 1, 8]))).island;
  expect(Math.abs(home.x)).toBeGreaterThan(2);
});
