import { expect, it } from 'vitest';
import { cursorAim, pastDeadZone, stickTravel, wheelNotches } from '../../src/input/reading.ts';

it('aims fully once the cursor is halfway from the middle to the nearest edge', () => {
  expect(cursorAim({ x: 960 + 135, y: 540 }, { width: 1920, height: 1080 })).toEqual({ x: 0.5, y: 0 });
  expect(cursorAim({ x: 540, y: 0 }, { width: 1080, height: 1920 })).toEqual({ x: 0, y: -1 });
});

it('has a round dead zone, with no step at its edge and no bend in the direction', () => {
  expect(pastDeadZone({ x: 0.14, y: 0.14 })).toEqual({ x: 0, y: 0 });
  expect(pastDeadZone({ x: 0.2008, y: 0 }).x).toBeCloseTo(0.001, 9);
  const { x, y } = pastDeadZone({ x: 0.9, y: 0.05 });
  expect(y / x).toBeCloseTo(0.05 / 0.9, 9);
  expect(pastDeadZone({ x: 1, y: 1 }).x).toBeCloseTo(Math.SQRT1_2, 9);
  expect(pastDeadZone({ x: NaN, y: 1 })).toEqual({ x: 0, y: 0 });
});

it('turns a quarter as fast at half a push', () => {
  expect(stickTravel({ x: 1, y: 0 }, 1).x).toBe(750);
  expect(stickTravel({ x: 0.5, y: 0 }, 1).x).toBe(750 / 4);
});

it('counts wheel notches alike on every system, and a trackpad in parts', () => {
  expect([53, 100, 120, -120, 240, 10].map(wheelNotches)).toEqual([1, 1, 1, -1, 2, 0.1]);
});
