import { expect, it } from 'vitest';
import { SharedTaps } from '../../../src/input/devices/taps.ts';

const THUMB = { id: 1, x: 80, y: 300 };
const FINGER = { id: 2, x: 600, y: 30 };

it('leaves a lone tap to the browser', () => {
  const taps = new SharedTaps();
  taps.down(FINGER, 1);
  expect(taps.up(FINGER, 0)).toBe(0);
});

it.each([
  ['before', THUMB, FINGER],
  ['after', FINGER, THUMB],
])('finds a tap when a thumb lands %s it', (_, first, second) => {
  const taps = new SharedTaps();
  taps.down(first, 1);
  taps.down(second, 2);
  expect(taps.up(FINGER, 0)).toBe(1);
});

it('takes no drag for a tap, even one that comes back', () => {
  const taps = new SharedTaps();
  taps.down(FINGER, 2);
  taps.move({ ...FINGER, x: 620 });
  expect(taps.up(FINGER, 0)).toBe(0);
});

it('counts quick taps in one place', () => {
  const taps = new SharedTaps();
  const counts = [0, 200, 400, 2000].map((timeMs) => (taps.down(FINGER, 2), taps.up(FINGER, timeMs)));
  expect(counts).toEqual([1, 2, 3, 1]);
});
