import type { HeroView } from '@tidewake/netcode';
import { expect, it } from 'vitest';
import { readMotion } from '../../src/crowd/read-motion.ts';
import { IDLE_MOTION } from '../../src/hero/index.ts';

function read(hero: Partial<HeroView>, lastHealth = 100) {
  const motion = { ...IDLE_MOTION };
  const standing = { yaw: 0, velocity: { x: 0, y: 0, z: 0 }, health: 100, life: 'alive' };
  readMotion({ ...standing, ...hero } as HeroView, lastHealth, motion);
  return motion;
}

it('reads speed along the facing: a quarter turn faces -Z, with -X on the left', () => {
  const motion = read({ yaw: Math.PI / 2, velocity: { x: -2, y: 0, z: -5 } });
  expect(motion.forwardSpeed).toBeCloseTo(5);
  expect(motion.leftSpeed).toBeCloseTo(2);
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
