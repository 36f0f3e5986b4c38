import { expect, it } from 'vitest';
import { Acting, IDLE_ACTIVITY } from '../../src/acting/activity.ts';

it.each([
  ['idle', {}],
  ['run', { leftSpeed: -6 }],
  ['jump', { forwardSpeed: 6, grounded: false }],
  ['dash', { forwardSpeed: 22, dashing: true, grounded: false }],
  ['hit', { forwardSpeed: 6, hits: 1 }],
  ['attack', { hits: 1, swings: 1 }],
  ['down', { hits: 1, swings: 1, down: true }],
])('picks the %s clip for %j', (clip, activity) => {
  const acting = new Acting();
  acting.step(IDLE_ACTIVITY, 0.01);
  acting.step({ ...IDLE_ACTIVITY, ...activity }, 0.01);
  expect(acting.clip).toBe(clip);
});
