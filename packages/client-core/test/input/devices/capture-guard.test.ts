import { expect, it } from 'vitest';
import { CaptureGuard } from '../../../src/input/devices/capture-guard.ts';

it.each([
  ['drops a leap as capture starts, and only that', [600, 600, 5], [600, 5]],
  ['drops a leap that comes just after', [0, 0, 2, -600, 600], [0, 0, 2, 600]],
  ['keeps a real flick later on', [3, 4, 600], [3, 4, 600]],
])('%s', (_, moves, kept) => {
  const guard = new CaptureGuard();
  guard.onCaptured();
  expect(moves.filter((x) => guard.admits({ x, y: 0 }))).toEqual(kept);
});
