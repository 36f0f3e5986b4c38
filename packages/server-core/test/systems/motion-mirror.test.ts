import { Own } from '@tidewake/schema';
import { plainMotion } from '@tidewake/schema/internal';
import { expect, it } from 'vitest';
import { guardNumbers } from '../../src/realm/guard-numbers.ts';
import { MotionMirror } from '../../src/systems/movement/motion-mirror.ts';

function mirrored(start = {}) {
  const replicated = new Own().motion;
  const motion = guardNumbers(Object.assign(plainMotion(replicated), start), 1);
  return { motion, replicated, mirror: new MotionMirror(motion, replicated) };
}

it('copies numbers and flags as they are, from the start, and says when there was nothing to copy', () => {
  const { motion, replicated, mirror } = mirrored({ x: 2.5, crushed: true });
  expect(mirror.update()).toBe(true);
  expect(replicated).toMatchObject({ x: 2.5, crushed: true });
  expect(mirror.update()).toBe(false);

  motion.crushed = false;
  expect(mirror.update()).toBe(true);
  expect(replicated.crushed).toBe(false);
});

it('tells a hero who is only carried from one who has done something', () => {
  const { motion, mirror } = mirrored();
  Object.assign(motion, { x: 1, y: 2, z: 3, yaw: 0.5 });
  expect(mirror.isOnlyCarried()).toBe(true);
  motion.grounded = !motion.grounded;
  expect(mirror.isOnlyCarried()).toBe(false);
});
