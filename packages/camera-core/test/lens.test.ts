import { expect, it } from 'vitest';
import { pixelsPerUnit } from '../src/index.ts';
import { FULL_HD, ortho, perspective, rigWith, start, vec } from './play.ts';

it.each([
  [1280, 720, 32, 2.25],
  [1920, 1080, 64, 1.6875],
  [1920, 937, 64, 1.4640625],
  [2560, 1440, 96, 1.5],
  [3840, 2160, 128, 1.6875],
  [200, 100, 32, 0.3125],
  [1080, 1920, 64, 3],
])('%i×%i has %i px a unit, and leads a full aim by %f u', (width, height, pixels, lead) => {
  const rig = rigWith({}, { viewport: { width, height } });
  start(rig, { aim: { x: 1, z: 0 } });
  expect(pixelsPerUnit({ width, height })).toBe(pixels);
  expect(ortho(rig).pixelsPerUnit).toBe(pixels);
  expect(ortho(rig).focus.x).toBeCloseTo(lead, 12);
});

it('suits other art', () => {
  const lens = { artPixelsPerUnit: 16, scaleDivisor: 270, shear: 0 };
  const rig = rigWith({}, { lens });
  start(rig);
  expect(pixelsPerUnit(FULL_HD, lens)).toBe(16 * 4);
  expect(rig.worldToScreen(vec(1 / 16, 9, 0))).toEqual({ x: 964, y: 540 });
});

it('sees 60° from 0.1 to 5000 u by default', () => {
  expect(perspective(rigWith({ mode: 'chase' }))).toMatchObject({ fovY: Math.PI / 3, near: 0.1, far: 5000 });
});

it.each([{ fovY: 60 }, { artPixelsPerUnit: 0 }, { shear: NaN }])('refuses the lens %j by name', (lens) => {
  expect(() => rigWith({}, { lens })).toThrow(`lens.${Object.keys(lens)[0]}`);
});
