import { expect, it } from 'vitest';
import { waterLevelAt } from '../../src/map/water.ts';

const keyframes = [
  { seconds: 0, level: 1 },
  { seconds: 10, level: 3 },
  { seconds: 20, level: 1 },
];

it('eases from keyframe to keyframe, and stays at the last', () => {
  expect([-1, 0, 2.5, 5, 10, 25].map((seconds) => waterLevelAt({ keyframes }, seconds))).toEqual([
    1, 1, 1.3125, 2, 3, 1,
  ]);
});

it('starts again if it repeats', () => {
  expect(waterLevelAt({ keyframes, repeats: true }, 45)).toBe(2);
  expect(waterLevelAt({ keyframes: keyframes.slice(0, 1), repeats: true }, 45)).toBe(1);
});
