import { expect, it } from 'vitest';
import { CorrectionSmoother } from '../../src/prediction/correction-smoother.ts';

const at = (x: number) => ({ x, y: 0, z: 0 });

function shownAt(smoother: CorrectionSmoother, nowMs: number) {
  const out = at(0);
  smoother.advanceTo(nowMs);
  smoother.read(out);
  return out.x;
}

function resting() {
  const smoother = new CorrectionSmoother();
  smoother.resume(0);
  return smoother;
}

it('moves evenly toward a step, and stops there', () => {
  const smoother = resting();
  smoother.extend(at(0.2), 40);
  expect([10, 20, 40, 90].map((ms) => shownAt(smoother, ms))).toEqual(
    [0.05, 0.1, 0.2, 0.2].map((x) => expect.closeTo(x)),
  );
  expect(smoother.velocity.x).toBeCloseTo(5);
});

it('shows none of a correction at first, and nine tenths after 0.1 s', () => {
  const smoother = resting();
  expect(smoother.correct(at(50))).toBe(50);
  expect(shownAt(smoother, 0)).toBe(0);
  expect(shownAt(smoother, 100)).toBeCloseTo(45);
});

it('leaves nothing of a step or a correction after a cut', () => {
  const smoother = resting();
  smoother.extend(at(1), 40);
  smoother.correct(at(3));
  smoother.cut(at(100));
  expect([shownAt(smoother, 0), shownAt(smoother, 10), smoother.velocity.x]).toEqual([100, 100, 0]);
});

it('arrives at its step across a frame of any length, and goes on at one step’s speed', () => {
  const smoother = resting();
  smoother.extend(at(0.2), 40);
  smoother.resume(5000);
  expect(shownAt(smoother, 5000)).toBe(0.2);
  smoother.extend(at(0.4), 40);
  expect(smoother.velocity.x).toBeCloseTo(5);
});
