import type { HeroView } from '@tidewake/netcode';
import { expect, it } from 'vitest';
import { readActivity } from '../../src/crowd/read-activity.ts';
import { IDLE_ACTIVITY } from '../../src/hero/index.ts';

function read(hero: Partial<HeroView>, lastHealth = 100) {
  const activity = { ...IDLE_ACTIVITY };
  const standing = { yaw: 0, velocity: { x: 0, y: 0, z: 0 }, health: 100, life: 'alive' };
  readActivity({ ...standing, ...hero } as HeroView, lastHealth, activity);
  return activity;
}

it('reads speed along the facing: a quarter turn faces -Z, with -X on the left', () => {
  const activity = read({ yaw: Math.PI / 2, velocity: { x: -2, y: 0, z: -5 } });
  expect(activity.forwardSpeed).toBeCloseTo(5);
  expect(activity.leftSpeed).toBeCloseTo(2);
});

it('counts lost health as a hit, and healing as none', () => {
  expect(read({ health: 80 }, 100).hits).toBe(1);
  expect(read({ health: 80 }, 60).hits).toBe(0);
});

it('lays down the downed and the dead', () => {
  expect((['alive', 'downed', 'dead'] as const).map((life) => read({ life }).down)).toEqual([
    false,
    true,
    true,
  ]);
});
