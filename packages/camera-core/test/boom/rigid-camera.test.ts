import { describe, expect, it } from 'vitest';
import type { CameraRig } from '../../src/index.ts';
import {
  expectAt,
  FRAME,
  hero,
  levelBoom,
  move,
  perspective,
  pitchOf,
  placeOf,
  rigWith,
  start,
  vec,
} from '../play.ts';

it('has no lag and no tilt', () => {
  const rig = levelBoom('rigid');
  move(rig, start(rig), vec(6, 3), 1);
  expectAt(perspective(rig).eye, vec(1, 4.5));
  expect(pitchOf(rig)).toBeCloseTo(0, 12);
  rig.update(hero({ yaw: Math.PI / 2 }), FRAME);
  expectAt(perspective(rig).eye, vec(0, 1.5, 5));
});

it('holds its height in a jump, and follows a fall', () => {
  const rig = levelBoom('rigid');
  start(rig, { position: vec(0, 4) });
  const heights = [5.1, 4, 2].map((y) => {
    rig.update(hero({ position: vec(0, y), grounded: false }), FRAME);
    return perspective(rig).eye.y;
  });
  expect(heights).toEqual([5.5, 5.5, 3.5]);
});

it('rises with the ground under an uphill jump, so that the landing is no lurch', () => {
  const rig = levelBoom('rigid', {}, { groundHeight: (x) => x / 2 });
  start(rig);
  rig.update(hero({ position: vec(1, 1.1), grounded: false }), FRAME);
  expect(perspective(rig).eye.y).toBe(0.5 + 1.5);
});

describe('at the edge of a box', () => {
  /** Runs east at 6 u/s under a gravity of 24 u/s². Gives the eye's rise from its start in each frame. */
  function run(rig: CameraRig, floorAt: (x: number) => number, jumpHeight: number, each?: () => void) {
    const subject = start(rig, { position: vec(0, floorAt(0)) });
    const first = placeOf(rig).y;
    return Array.from({ length: 60 }, (_, frame) => {
      const seconds = (frame + 1) * FRAME;
      const flightY = floorAt(0) + Math.sqrt(48 * jumpHeight) * seconds - 12 * seconds ** 2;
      const floorY = floorAt(6 * seconds);
      subject.position = vec(6 * seconds, Math.max(flightY, floorY));
      subject.grounded = flightY <= floorY;
      rig.update(subject, FRAME);
      each?.();
      return placeOf(rig).y - first;
    });
  }
  const box = (height: number) => (x: number) => (x > 1.85 ? height : 0);
  const largestStep = (rises: number[]) =>
    Math.max(...rises.map((y, at) => Math.abs(y - (rises[at - 1] ?? 0))));

  it.each([
    ['with', box(1)],
    ['without', undefined],
  ])('rises onto it at 6 u/s, %s groundHeight', (_, groundHeight) => {
    const rises = run(levelBoom('rigid', {}, { groundHeight }), box(1), 1.1);
    expect(largestStep(rises)).toBeCloseTo(6 * FRAME);
    expect(rises.at(-1)).toBeCloseTo(1, 9);
  });

  it('keeps the pivot out of one that is higher than the pivot, and still rises at 6 u/s', () => {
    const rig = levelBoom('rigid', {}, { groundHeight: box(2.4) });
    const rises = run(rig, box(2.4), 3, () => {
      const { x, y } = perspective(rig).pivot;
      expect(y).toBeGreaterThan(box(2.4)(x) + 0.3);
    });
    expect(largestStep(rises)).toBeCloseTo(6 * FRAME);
  });

  it('falls off it with the hero', () => {
    const ledge = (x: number) => (x > 0 ? 0 : 1);
    const rises = run(levelBoom('rigid', {}, { groundHeight: ledge }), ledge, 0);
    expect(rises).toEqual(
      rises.map((_, at) => expect.closeTo(Math.max(-1, -12 * ((at + 1) * FRAME) ** 2), 9)),
    );
  });

  it.each(['follow', 'chase'] as const)('is no jump for %s either', (mode) => {
    const rises = run(rigWith({ mode }, { groundHeight: box(1) }), box(1), 1.1);
    expect(largestStep(rises)).toBeLessThan(0.11);
  });

  it('cuts straight to a higher floor', () => {
    const rig = levelBoom('rigid');
    start(rig, { position: vec(0, 4) });
    rig.update(hero({ position: vec(0, 5), grounded: false }), FRAME);
    rig.snap(hero({ position: vec(9, 5) }));
    expectAt(perspective(rig).eye, vec(4, 6.5));
  });
});
