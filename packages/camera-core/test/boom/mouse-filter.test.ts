import { expect, it } from 'vitest';
import { MouseFilter, parseCameraConfig } from '../../src/index.ts';

function filtered(travel: number[], { mouseLowPassWindow = 0.25, hertz = 60 } = {}): number[] {
  const { config } = parseCameraConfig({ chase: { mouseLowPassWindow } });
  const filter = new MouseFilter();
  return travel.map((pixels) => {
    filter.x = filter.y = pixels;
    filter.advance({ dtSeconds: 1 / hertz, config });
    expect(filter.y).toBe(filter.x);
    return filter.x;
  });
}

const frames = (count: number, pixels: number) => Array.from({ length: count }, () => pixels);
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

it('gives 17.5 for a 20 after a steady 10', () => {
  expect(filtered([...frames(30, 10), 20]).at(-1)).toBeCloseTo(17.5, 9);
});

it.each([10, 60, 240])('gives out all that went in at %i Hz', (hertz) => {
  expect(sum(filtered([3, 40, -7, 0, 12, ...frames(hertz, 0)], { hertz }))).toBeCloseTo(48, 9);
});

it('passes travel whole after a rest longer than the window, and not after a shorter one', () => {
  expect(filtered([20])).toEqual([20]);
  expect(filtered([10, 10, ...frames(16, 0), 20]).at(-1)).toBeCloseTo(20, 6);
  expect(filtered([10, 10, ...frames(14, 0), 20]).at(-1)).toBeCloseTo(15, 6);
});

it('is off with a window of 0', () => {
  expect(filtered([10, 10, 20, 0], { mouseLowPassWindow: 0 })).toEqual([10, 10, 20, 0]);
});

it('holds back as much of a steady sweep at 240 Hz as at 60', () => {
  expect(600 - sum(filtered(frames(240, 2.5), { hertz: 240 }))).toBeCloseTo(10 / 3, 6);
});
