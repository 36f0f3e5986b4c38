import { expect, it } from 'vitest';
import { AnimationState, IDLE_ACTIVITY } from '../../src/activity/activity.ts';

it.each([
  ['idle', {}],
  ['run', { leftSpeed: -6 }],
  ['jump', { forwardSpeed: 6, grounded: false }],
  ['dash', { forwardSpeed: 22, dashing: true, grounded: false }],
  ['hit', { forwardSpeed: 6, hits: 1 }],
  ['attack', { hits: 1, swings: 1 }],
  ['down', { hits: 1, swings: 1, down: true }],
])('picks the %s clip for %j', (clip, activity) => {
  const animationState = new AnimationState();
  animationState.step(IDLE_ACTIVITY, 0.01);
  animationState.step({ ...IDLE_ACTIVITY, ...activity }, 0.01);
  expect(animationState.clip).toBe(clip);
});
