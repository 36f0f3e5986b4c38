import { describe, expect, it } from 'vitest';
import { FLOOR, box, heroAt, levelOf, play, ramp, stairs, terrainOf } from './levels.ts';

const EAST = { moveX: 1 };
const rise = (degrees: number) => Math.tan((degrees * Math.PI) / 180);

describe('a step', () => {
  it.each([1, 0.05])('of 0.55 u is climbed, and one of 0.6 u is not, at %s of full speed', (moveX) => {
    const walk = (height: number) =>
      play(heroAt({ x: 1 }), levelOf([...FLOOR, ...box([22, 0, 0], [40, height, 8])]), 150, { moveX }).at(
        -1,
      )!;
    expect(walk(0.55).y).toBeCloseTo(0.55, 2);
    expect(walk(0.6)).toMatchObject({ x: expect.closeTo(2 - 0.35, 2), y: 0 });
  });

  it('follows stepHeight', () => {
    const around = levelOf([...FLOOR, ...box([12, 0, 0], [20, 0.2, 8])], { movement: { stepHeight: 0.1 } });
    expect(play(heroAt(), around, 30, EAST).at(-1)!.y).toBe(0);
  });
});

it.each([
  [0.3, 0.2],
  [0.5, 0.5],
  [0.25, 0.28],
])('runs up and down stairs of %s by %s u at full speed, never leaving them', (run, step) => {
  const around = levelOf([
    ...FLOOR,
    ...stairs(1, 10, run, step),
    ...box([1 + 10 * run + 5, 0, 0], [10, 10 * step, 4]),
  ]);
  const hero = heroAt();
  const up = play(hero, around, 40, EAST);
  expect(hero).toMatchObject({ x: expect.closeTo(8, 3), y: expect.closeTo(10 * step, 2) });
  const down = play(hero, around, 40, { moveX: -1 });
  expect(hero).toMatchObject({ x: expect.closeTo(0, 3), y: 0 });
  expect([...up, ...down].every(({ grounded }) => grounded)).toBe(true);
  expect(up.map(({ y }) => y)).toEqual(up.map(({ y }) => y).toSorted((a, b) => a - b));
  expect(up.some(({ isOnStairs }) => isOnStairs)).toBe(true);
});

describe.each([
  ['a ramp', (slope: number) => levelOf([...FLOOR, ...ramp(2, 10, 10 * slope)])],
  ['terrain', (slope: number) => terrainOf((x) => Math.max(0, x - 2) * slope)],
])('on %s', (_name, slopeOf) => {
  it('walks up 49° with feet on the surface', () => {
    const path = play(heroAt(), slopeOf(rise(49)), 40, EAST);
    expect(path.at(-1)!.y).toBeGreaterThan(4);
    for (const { x, y } of path) expect(y).toBeCloseTo(Math.max(0, x - 2) * rise(49), 2);
  });

  it('neither walks, jumps nor dashes up 52°, and slides along it', () => {
    const around = slopeOf(rise(52));
    expect(play(heroAt(), around, 60, EAST).at(-1)!.y).toBe(0);
    const leaping = play(heroAt(), around, 300, { ...EAST, jump: true, dash: true });
    expect(Math.max(...leaping.map(({ y }) => y))).toBeLessThan(1.11);
    expect(play(heroAt({ x: 1.9, z: -2 }), around, 20, { moveX: 0.8, moveZ: 0.6 }).at(-1)!.z).toBeCloseTo(
      0.4,
      1,
    );
  });

  it('slides off 60° to its foot', () => {
    const hero = heroAt({ x: 6, y: 4 * rise(60) + 1, grounded: false } as object);
    play(hero, slopeOf(rise(60)), 60);
    expect(hero).toMatchObject({ y: 0, grounded: true, x: expect.closeTo(2, 0) });
  });
});

it('climbs any terrain where maxSlopeDegrees is 90', () => {
  const around = terrainOf((x) => (x > 2 ? 6 : 0), { movement: { maxSlopeDegrees: 90 } });
  expect(play(heroAt(), around, 70, EAST).at(-1)!.y).toBe(6);
});

describe('at a ledge', () => {
  const around = levelOf([...FLOOR, ...box([-4, 0, 0], [10, 5, 8])]);
  const offTheEdge = () => {
    const hero = heroAt({ y: 5 });
    while (hero.grounded) expect([5, false]).toContain(play(hero, around, 1, EAST)[0]!.grounded && hero.y);
    return hero;
  };

  it.each([
    [2, true],
    [3, false],
  ])('a jump %s steps after leaving it counts: %s', (late, counts) => {
    const hero = offTheEdge();
    play(hero, around, late, EAST);
    play(hero, around, 1, { jump: true });
    expect(hero.riseSpeed > 0).toBe(counts);
  });

  it.each([
    [3, true],
    [4, false],
  ])('a jump pressed %s steps before it can be made counts: %s', (early, counts) => {
    const stepsToLand = play(offTheEdge(), around, 40).findIndex(({ grounded }) => grounded) + 1;
    const hero = offTheEdge();
    play(hero, around, stepsToLand - early);
    play(hero, around, 1, { jump: true });
    play(hero, around, early);
    expect(hero.riseSpeed > 0).toBe(counts);
  });
});

it('walks under a bridge, bumps its head there, and stands on it from above', () => {
  const around = levelOf([...FLOOR, ...box([4, 2.2, 0], [4, 0.2, 20])]);
  const hero = heroAt();
  play(hero, around, 20, EAST);
  expect(Math.max(...play(hero, around, 30, { jump: true }).map(({ y }) => y))).toSatisfy(
    (y: number) => y > 0.2 && y <= 2.2 - 1.75,
  );
  expect(play(heroAt({ x: 4, y: 6 }), around, 30).at(-1)!.y).toBeCloseTo(2.4, 2);
  expect([1, 9].map((y) => around.island.floorBelow(4, y, 0))).toEqual([0, expect.closeTo(2.4, 2)]);
  expect(around.island.floorBelow(40, 9, 0)).toBeUndefined();
});

it('is stopped by sheets with no thickness, in the fastest dash and the longest fall', () => {
  const sheets = [...ramp(-30, 60, 0), ...ramp(10, 0, 2000)];
  const around = levelOf(sheets, { movement: { dashSpeed: 200, gravity: 1000 } });
  expect(play(heroAt(), around, 10, { ...EAST, dash: true }).at(-1)!.x).toBeCloseTo(9.65, 2);
  expect(play(heroAt({ y: 1900 }), around, 90).at(-1)!).toMatchObject({ y: 0, grounded: true });
});

describe('a round or box collider', () => {
  const withProp = (height: number, lift = 0) =>
    terrainOf(() => 0, {
      island: {
        props: [{ file: 'a.glb', x: 6, z: 0, lift, collider: { shape: 'box', width: 8, depth: 4, height } }],
      },
    });

  it('has a top to jump onto', () => {
    expect(play(heroAt(), withProp(1), 20, EAST).at(-1)!.x).toBeCloseTo(1.65, 2);
    const hero = heroAt({ x: 1 });
    play(hero, withProp(1), 1, { jump: true });
    expect(play(hero, withProp(1), 25, EAST).at(-1)!).toMatchObject({ y: 1, grounded: true });
  });

  it('has room under it if it is lifted', () => {
    expect(play(heroAt(), withProp(1, 2), 60, EAST).at(-1)!.x).toBeCloseTo(12, 2);
  });
});

describe('with no spawn, home is', () => {
  it('on the largest floor', () => {
    expect(
      levelOf([...box([-20, 0, 0], [6, 1, 6]), ...box([20, 4, 0], [12, 1, 12])]).island.home,
    ).toMatchObject({ x: expect.closeTo(20, 0), y: 5 });
  });

  it('in a room and not on its larger roof, nor in the block in its middle', () => {
    const room = [
      ...box([0, -1, 0], [20, 1, 20]),
      ...box([0, 4, 0], [24, 1, 24]),
      ...box([0, 0, 0], [8, 3, 8]),
    ];
    const { x, y, z } = levelOf(room).island.home;
    expect([y, Math.max(Math.abs(x), Math.abs(z)) > 4.35]).toEqual([0, true]);
  });
});
