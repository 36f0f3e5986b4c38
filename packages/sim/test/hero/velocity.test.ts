import { defineFeature, type StepContext } from '@tidewake/schema';
import { FeatureFaults } from '@tidewake/schema/internal';
import { expect, it } from 'vitest';
import { setVelocity } from '../../src/index.ts';
import { createFeatureStep } from '../../src/internal.ts';
import { FLOOR, box, heroAt, levelOf, play } from '../collision/levels.ts';

const open = levelOf(FLOOR);

function thrown(velocity, steps, around = open) {
  const hero = heroAt();
  setVelocity(hero, velocity);
  return { hero, path: play(hero, around, steps) };
}

it('slides a hero a sixth of their speed over the ground, and then lets them rest', () => {
  expect(thrown({ x: 12 }, 30).hero).toMatchObject({ x: expect.closeTo(2, 1), pushX: 0, grounded: true });
});

it('lands a throw where the parabola does, with no slide', () => {
  // 11.9 u/s against a gravity of 24 is just under a second in the air.
  const { hero, path } = thrown({ x: 9, y: 11.9, z: -3 }, 45);
  expect(path.findIndex(({ grounded }) => grounded)).toBe(29);
  expect(hero).toMatchObject({ x: expect.closeTo(9, 3), y: 0, z: expect.closeTo(-3, 3) });
});

it('loses the part of a push that goes into a thin wall, at any speed', () => {
  const walled = levelOf([...FLOOR, ...box([3, 0, 0], [0.002, 9, 60])]);
  const { hero } = thrown({ x: 30, y: 9, z: 5 }, 8, walled);
  expect([hero.pushX, hero.pushZ]).toEqual([expect.closeTo(0), expect.closeTo(5)]);
  expect(thrown({ x: 1e30 }, 9, walled).hero.x).toBeCloseTo(2.65);
});

it('keeps an axis that is left out, and refuses what is not finite', () => {
  const { hero } = thrown({ x: 6, y: 6 }, 5);
  setVelocity(hero, { y: 8 });
  expect(() => setVelocity(hero, { z: NaN })).toThrow('A velocity cannot be');
  expect(hero).toMatchObject({ pushX: 6, riseSpeed: 8, pushZ: 0 });
});

it('rounds what an afterStep sets as the wire does', () => {
  const feature = defineFeature({ name: 'bounce', afterStep: (motion) => void (motion.riseSpeed = 0.1) });
  const hero = heroAt();
  play(
    hero,
    { ...open, featureStep: createFeatureStep([feature], open.world, new FeatureFaults(expect.fail)) },
    1,
  );
  expect(hero.riseSpeed).toBe(Math.fround(0.1));
});

it("gives features the step's time and switches, before the move and after it", () => {
  const seen = [];
  const note = ({ x }, _, { nowMs, switches }: StepContext) =>
    void seen.push([x, nowMs, switches.isOn('gate')]);
  const feature = defineFeature({ name: 'spy', step: note, afterStep: note });
  const featureStep = createFeatureStep([feature], open.world, new FeatureFaults(expect.fail));
  const switches = { isOn: (name, tick) => name === 'gate' && tick === 60 };
  play(heroAt(), { ...open, featureStep, tick: 60, switches }, 1, { moveX: 1 });
  expect(seen).toEqual([
    [0, expect.closeTo(2000), true],
    [expect.closeTo(0.2), expect.closeTo(2000), true],
  ]);
});
