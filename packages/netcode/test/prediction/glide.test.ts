import { expect, it } from 'vitest';
import { Glide } from '../../src/prediction/glide.ts';

const at = (x: number) => ({ x, y: 0, z: 0 });

function shownAt(glide: Glide, nowMs: number) {
  const out = at(0);
  glide.advanceTo(nowMs);
  glide.read(out);
  return out.x;
}

function resting() {
  const glide = new Glide();
  glide.resume(0);
  return glide;
}

it('moves evenly toward a step, and stops there', () => {
  const glide = resting();
  glide.extend(at(0.2), 40);
  expect([10, 20, 40, 90].map((ms) => shownAt(glide, ms))).toEqual(
    [0.05, 0.1, 0.2, 0.2].map((x) => expect.closeTo(x)),
  );
  expect(glide.velocity.x).toBeCloseTo(5);
});

it('shows none of a correction at first, and nine tenths after 0.1 s', () => {
  const glide = resting();
  expect(glide.correct(at(50))).toBe(50);
  expect(shownAt(glide, 0)).toBe(0);
  expect(shownAt(glide, 100)).toBeCloseTo(45);
});

it('leaves nothing of a step or a correction after a cut', () => {
  const glide = resting();
  glide.extend(at(1), 40);
  glide.correct(at(3));
  glide.cut(at(100));
  expect([shownAt(glide, 0), shownAt(glide, 10), glide.velocity.x]).toEqual([100, 100, 0]);
});

it('arrives at its step across a frame of any length, and goes on at one step’s speed', () => {
  const glide = resting();
  glide.extend(at(0.2), 40);
  glide.resume(5000);
  expect(shownAt(glide, 5000)).toBe(0.2);
  glide.extend(at(0.4), 40);
  expect(glide.velocity.x).toBeCloseTo(5);
});
