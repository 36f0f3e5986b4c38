import { expect, it } from 'vitest';
import { expectAt, FRAME, hero, levelBoom, move, perspective, pitchOf, start, vec } from '../play.ts';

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
