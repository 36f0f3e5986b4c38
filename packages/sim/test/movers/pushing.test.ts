import { describe, expect, it } from 'vitest';
import { pushOutOfMovers } from '../../src/index.ts';
import { settleHero } from '../../src/internal.ts';
import { FLOOR, box, heroAt } from '../collision/levels.ts';
import { moverOf, play, sceneOf, toAndFro } from './scenes.ts';

const RADIUS = 0.35;
const SHEET = box([0, 0, 0], [0.002, 4, 20]);
const wallAt = (x: number) => box([x, 0, 0], [0.002, 5, 40]);
/** It goes from one place to another in this time, and back. */
const sliding = (faces, from: number[], to, seconds, rest = {}) =>
  moverOf(
    faces,
    2 * seconds,
    (time) => ({
      at: from.map((start, axis) => start + ((to[axis] - start) * toAndFro(time, seconds)) / seconds),
    }),
    rest,
  );
const SWITCHED = { switch: 'gate' };

function outcome(faces, movers, at, steps, input = {}) {
  const hero = heroAt(at);
  play(hero, sceneOf([...FLOOR, ...faces], movers), steps, input);
  return hero;
}

describe('a mover on a loop', () => {
  it.each([2, 60])('pushes a hero ahead of a sheet at %i u/s, though they dash at it', (speed) => {
    const hero = outcome([], [sliding(SHEET, [-2, 0, 0], [10, 0, 0], 12 / speed)], {}, 360 / speed, {
      moveX: -1,
      dash: true,
    });
    expect([hero.x, hero.crushed]).toEqual([expect.closeTo(10 + RADIUS), false]);
  });

  it.each([2, 60])('crushes a hero against a thin wall at %i u/s, on their side of it', (speed) => {
    const hero = outcome(wallAt(3), [sliding(SHEET, [-2, 0, 0], [10, 0, 0], 12 / speed)], {}, 360 / speed);
    expect(hero.crushed).toBe(true);
    expect(hero.x).toBeLessThan(3 - RADIUS + 0.01);
  });

  it('crushes a hero under a ceiling that comes down, and on a lift that meets one', () => {
    const slab = box([0, 0, 0], [4, 0.01, 4]);
    expect(outcome([], [sliding(slab, [0, 4, 0], [0, 0, 0], 0.2)], {}, 9)).toMatchObject({
      crushed: true,
      y: 0,
    });
    const lifted = outcome(box([0, 4, 0], [9, 0.01, 9]), [sliding(slab, [0, -1, 0], [0, 5, 0], 1)], {}, 30);
    expect(lifted.crushed).toBe(true);
    expect(lifted.y).toBeLessThan(4 - 1.74);
  });

  it('does not pass through a flat hero from above', () => {
    const hero = heroAt();
    const slab = sliding(box([0, 0, 0], [20, 0.01, 20]), [0, 2.4, 0], [0, -2.4, 0], 0.1);
    play(hero, sceneOf(FLOOR, [slab], { movement: { radius: 2, height: 0.5 } }), 3);
    expect(hero.crushed).toBe(true);
  });

  it('pushes a jumping hero down with a ceiling that leaves them room', () => {
    const ceiling = sliding(box([0, 0, 0], [4, 0.2, 4]), [0, 4, 0], [0, 1.8, 0], 0.3);
    expect(outcome([], [ceiling], {}, 9, { jump: true })).toMatchObject({
      crushed: false,
      x: 0,
      y: expect.closeTo(0.03, 1),
    });
  });

  it('slides a hero along a wall that it meets at a slant', () => {
    const slanted = moverOf(SHEET, 4, (time) => ({ at: [-4 + 3 * time, 0, 0], turn: [0, 0.5, 0] }), {
      jumps: [120],
    });
    const hero = outcome(wallAt(2), [slanted], {}, 60);
    expect([hero.crushed, hero.x < 2, hero.z < -1]).toEqual([false, true, true]);
  });

  it('sweeps a hero round and off the end of a bar', () => {
    const bar = moverOf(box([0, 0.7, 0], [8, 0.3, 0.3]), 2, (time) => ({ turn: [0, time * Math.PI, 0] }));
    const hero = outcome([], [bar], { z: -2 }, 120);
    expect([hero.crushed, hero.y, Math.hypot(hero.x, hero.z) > 4]).toEqual([false, 0, true]);
  });

  it('does not let a hero climb a bar by the edge of its underside', () => {
    const bar = moverOf(box([0, 0.35, 0], [6, 0.3, 0.3]), 5, (time) => ({
      turn: [0, 0.4 * time * Math.PI, 0],
    }));
    const path = play(heroAt({ x: 1, z: -2 }), sceneOf(FLOOR, [bar]), 60, { moveZ: 1 });
    expect(Math.max(...path.map(({ y }) => y))).toBe(0);
  });

  it('pushes a hero along the ground with a pendulum, and does not scoop them up', () => {
    const pendulum = moverOf(box([0, -5, 0], [1, 1, 1]), 3, (time) => ({
      at: [0, 5, 0],
      turn: [0, 0, -0.6 * Math.cos((2 * Math.PI * time) / 3)],
    }));
    const path = play(heroAt({ x: 0.5 }), sceneOf(FLOOR, [pendulum]), 90);
    expect([Math.max(...path.map(({ y }) => y)), path.at(-1).x > 3]).toEqual([0, true]);
  });

  it('carries a hero on a sheet that faces down', () => {
    const sheet = box([0, 0, 0], [4, 1, 4])[0].toReversed();
    expect(outcome([], [sliding([sheet], [0, 0, 0], [3, 0, 0], 1)], { y: 1 }, 30)).toMatchObject({
      y: 1,
      mover: 0,
    });
  });

  it('puts a hero beside a block that leaps onto them', () => {
    const block = moverOf(box([0, 0, 0], [4, 4, 4]), 2, (time) => ({ at: [time < 1 ? 9 : 0, 0, 0] }), {
      jumps: [29, 60],
    });
    expect(outcome(box([0, -1, 0], [4, 5, 4]), [block], {}, 31).crushed, 'with no way out').toBe(true);
    expect(outcome([], [block], { x: -0.5 }, 31)).toMatchObject({
      crushed: false,
      x: expect.closeTo(-2 - RADIUS, 0),
    });
  });
});

describe('a mover with a switch', () => {
  const portcullis = sliding(box([0, 0, 0], [0.4, 3, 6]), [0, 3, 0], [0, -3, 0], 1, { ...SWITCHED });

  it.each([-0.1, 0.02, 0.3])('drops on a head at %f, and pushes it to the nearer side', (x) => {
    const hero = outcome([], [portcullis], { x }, 15);
    expect(hero).toMatchObject({ crushed: false, y: 0, x: expect.closeTo(Math.sign(x) * (0.2 + RADIUS), 0) });
    expect(hero.x * Math.sign(x)).toBeGreaterThan(0.54);
  });

  it('pushes to the farther side if a wall is on the nearer', () => {
    expect(outcome(wallAt(0.5), [portcullis], { x: 0.1 }, 15).x).toBeLessThan(-0.54);
  });

  it('slides to a wall, and squeezes a hero out of the doorway', () => {
    const door = sliding(box([-2, 0, 0], [4, 3, 0.4]), [-1, 0, 0], [2, 0, 0], 1, SWITCHED);
    const hero = outcome(wallAt(2), [door], { z: 0.05 }, 30);
    expect([hero.crushed, hero.x < 2, hero.z > 0.54]).toEqual([false, true, true]);
  });

  it('comes down a shaft, and puts a hero out by its open side', () => {
    const shaft = [...wallAt(2), ...box([0, 0, 2], [4, 9, 0.01]), ...box([0, 0, -2], [4, 9, 0.01])];
    const lift = sliding(box([0, 0, 0], [4, 0.3, 4]), [0, 4, 0], [0, 0, 0], 1, SWITCHED);
    const hero = outcome(shaft, [lift], { x: 1 }, 30);
    expect([hero.crushed, hero.x < -2]).toEqual([false, true]);
  });

  it('comes down a closed shaft, and takes a hero on top', () => {
    const lift = sliding(box([0, 0, 0], [4, 0.3, 4]), [0, 4, 0], [0, 0, 0], 1, SWITCHED);
    const hero = outcome(box([0, -1, 0], [4, 12, 4]), [lift], {}, 30);
    expect(hero).toMatchObject({ crushed: false, y: expect.closeTo(0.3), mover: 0 });
  });

  it('moves a creature aside, or a hero who is set down inside it', () => {
    const scene = sceneOf(FLOOR, [sliding(box([0, 0, 0], [2, 3, 6]), [0, 0, 0], [0, 3, 0], 1, SWITCHED)]);
    const [feet, hero] = [{ x: 0.2, y: 0, z: 0 }, heroAt({ x: -0.2 })];
    settleHero(hero, scene);
    expect([pushOutOfMovers(scene.island, feet), pushOutOfMovers(scene.island, feet)]).toEqual([true, false]);
    expect([feet.x, hero.x]).toEqual([expect.closeTo(1 + RADIUS, 1), expect.closeTo(-1 - RADIUS, 1)]);
  });
});
