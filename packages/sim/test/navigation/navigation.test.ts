import type { Vec3 } from '@tidewake/schema';
import { expect, it } from 'vitest';
import { createRandom, groundDistance, type Point, type Surroundings } from '../../src/index.ts';
import { navigationOf } from '../../src/navigation/index.ts';
import { surveyFloors } from '../../src/navigation/survey.ts';
import { box, heroAt, levelOf, play, ramp, stairs, terrainOf } from '../collision/levels.ts';

const FLOOR = box([3, -1, 0], [26, 1, 10]);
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

const turn = ([x, y, z]: Point, yaw): Point => [
  x * Math.cos(yaw) + z * Math.sin(yaw),
  y,
  z * Math.cos(yaw) - x * Math.sin(yaw),
];
const YARD = box([0, -1, 0], [8, 1, 3]);
const BANKS = [-3, 3].flatMap((x) => box([x, -1, 0], [2, 1, 3]));
const step = (height) => [...YARD, ...box([2, 0, 0], [4, height, 3])];
const doorway = (width, thickness = 1) => [
  ...YARD,
  ...[-1, 1].flatMap((side) => box([0, 0, side * (width / 2 + 1)], [thickness, 3, 2])),
];
const lintel = (height) => [...YARD, ...box([0, height, 0], [1, 1, 5])];
const planks = [-1.5, -0.75, 0, 0.75, 1.5].flatMap((x) => box([x, -0.1, 0], [0.4, 0.1, 2]));

it.each([
  ['a step of 0.54', step(0.54), 0.54, {}, true],
  ['a step of 0.57', step(0.57), 0.57, {}, false],
  ['a step of 1, if heroes take it', step(1), 1, { stepHeight: 1 }, true],
  ['a step of 0.54, if they do not', step(0.54), 0.54, { stepHeight: 0.2, maxSlopeDegrees: 20 }, false],
  ['steep stairs', [...YARD, ...stairs(-1, 4, 0.45, 0.5), ...box([2.4, 0, 0], [3.2, 2, 3])], 2, {}, true],
  ['a slope of 49°', [...YARD, ...ramp(-1, 2, 2.3), ...box([2.5, 0, 0], [3, 2.3, 3])], 2.3, {}, true],
  ['a slope of 52°', [...YARD, ...ramp(-1, 2, 2.56), ...box([2.5, 0, 0], [3, 2.56, 3])], 2.56, {}, false],
  ['a door of 1', doorway(1), 0, {}, true],
  ['a door of 0.8 in a thin wall', doorway(0.8, 0.05), 0, {}, true],
  ['a door of 0.65', doorway(0.65), 0, {}, false],
  ['a lintel at 1.8', lintel(1.8), 0, {}, true],
  ['a lintel at 1.7', lintel(1.7), 0, {}, false],
  ['a beam of 0.2', [...BANKS, ...box([0, -0.2, 0], [4, 0.2, 0.2])], 0, {}, true],
  ['planks with gaps', [...BANKS, ...planks], 0, {}, true],
  ['a gap of 2', [-3, 3].flatMap((x) => box([x, -1, 0], [4, 1, 3])), 0, {}, false],
])('agrees with a hero about %s, however it lies on the grid', (_what, faces, y, movement, passes) => {
  for (const yaw of [0, 0.7]) {
    const around = levelOf(
      faces.map((face) => face.map((point) => turn(point, yaw))),
      { movement },
    );
    const [from, to] = [at(...turn([-3, 0, 0], yaw)), at(...turn([3, y, 0], yaw))];
    const gotThere = (end) => groundDistance(end, to) < 0.2 && Math.abs(end.y - y) < 0.1;
    const { corners, arrives } = navigationOf(around).findPath(from, to)!;
    expect([gotThere(walk(around, from, [to])), arrives, gotThere(walk(around, from, corners))]).toEqual([
      passes,
      passes,
      passes,
    ]);
  }
});

it('finds the same way whatever else the map holds, far off or far below', () => {
  const pathWith = (more) =>
    navigationOf(levelOf([...doorway(1), ...more])).findPath(at(-3, 0, 1), at(3, 0, 1));
  const path = pathWith([]);
  expect(path!.arrives).toBe(true);
  expect(pathWith([...box([3900, 0, -3900], [2, 2, 2]), ...box([0, -700, 0], [2, 2, 2])])).toEqual(path);
});

it('takes open ground in large squares, so that a wide map costs only its edges', () => {
  // Of 204 by 204 cells, the rim has about 800.
  expect(surveyFloors(levelOf(box([0, -1, 0], [100, 1, 100]))).length).toBeLessThan(3000);
});

it('goes round a wall on a floor of 50 triangles a square unit', () => {
  const point = (column, row) => [column / 5 - 2, 0.004 * ((column * row) % 3), row / 5 - 2];
  const floor = Array.from({ length: 20 * 20 }, (_, index) => {
    const [column, row] = [index % 20, Math.floor(index / 20)];
    return [point(column, row), point(column, row + 1), point(column + 1, row + 1), point(column + 1, row)];
  });
  const around = levelOf([...floor, ...box([0, 0, -1], [0.1, 3, 3])]);
  const { corners } = navigationOf(around).findPath(at(-1, 0, -1), at(1, 0, -1))!;
  expect(walk(around, at(-1, 0, -1), corners)).toEqual(near(at(1, 0, -1)));
});

it('does not arrive at a hero who leans on the far side of a thin wall', () => {
  const navigation = navigationOf(levelOf([...YARD, ...box([0, 0, 0], [0.1, 3, 5])]));
  expect(navigation.findPath(at(-3, 0, 0), at(0.4, 0, 0))!.arrives).toBe(false);
  expect(navigation.findPath(at(3, 0, 0), at(0.4, 0, 0))!.arrives).toBe(true);
});

it('counts a way that is far longer than was asked for as none', () => {
  const navigation = navigationOf(
    levelOf([...FLOOR, ...box([0, 0, 0], [20, 3, 0.1])].concat(box([-10, 0, 0], [2, 3, 14]))),
  );
  // Round the wall's end at x = 10, it is over 30 u.
  expect([20, 60].map((most) => navigation.findPath(at(-5, 0, -2), at(-5, 0, 2), most)!.arrives)).toEqual([
    false,
    true,
  ]);
});

it('draws a floor as wide as a hero can stand on it', () => {
  const [positions, indices] = navigationOf(levelOf(YARD)).triangles();
  const along = (axis) => positions.filter((_, index) => index % 3 === axis);
  expect(new Set(along(1))).toEqual(new Set([0]));
  expect(Math.abs(Math.max(...along(0)) - 4)).toBeLessThan(0.45);
  expect(Math.max(...indices)).toBe(positions.length / 3 - 1);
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
