import { expect, it } from 'vitest';
import type { Vec3 } from '../src/index.ts';
import {
  FRAME,
  boomLength,
  levelBoom,
  move,
  offCentre,
  perspective,
  placeOf,
  rigWith,
  start,
  vec,
  wait,
} from './play.ts';

it.each([
  ['follow', 3],
  ['follow', -3],
  ['rigid', 3],
  ['rigid', -3],
] as const)('moves %s the same whether or not the hero jumps, on a lift at %i u/s', (mode, speed) => {
  const heights = (jumpHeight: number) => {
    let floor = 0;
    const rig = rigWith({ mode }, { groundHeight: () => floor, jumpHeight: 1.5 });
    const subject = start(rig);
    return Array.from({ length: 60 }, (_, frame) => {
      const above = Math.max(0, jumpHeight * (1 - (frame / 20 - 1) ** 2));
      floor += speed * FRAME;
      Object.assign(subject, { position: vec(0, floor + above, 0), grounded: above === 0 });
      rig.carry(vec(0, speed * FRAME, 0));
      rig.update(subject, FRAME);
      return placeOf(rig).y;
    });
  };
  expect(heights(1.1)).toEqual(heights(0).map((y) => expect.closeTo(y, 9)));
});

it('rises with a hero who is thrown higher than a jump, and lands with them without a lurch', () => {
  const rig = rigWith({ mode: 'rigid' }, { jumpHeight: 1.5 });
  const subject = start(rig);
  const feetY = () => perspective(rig).pivot.y - rig.config.chase.pivotHeight;
  subject.grounded = false;
  move(rig, subject, vec(0, 10, 0), 0.1);
  expect(feetY()).toBeCloseTo(0);
  move(rig, subject, vec(0, 10, 0), 0.7);
  expect(feetY()).toBeCloseTo(6.5);
  move(rig, subject, vec(0, -10, 0), 0.3);
  expect(feetY()).toBeCloseTo(5);
  subject.grounded = true;
  wait(rig, subject, FRAME);
  expect(feetY()).toBeCloseTo(5);
});

it('pulls the eye in only once for a rider who is carried past a row of pillars', () => {
  // Pillars 1.5 u wide and 3 u apart, halfway along the boom.
  const sweep = (from: Vec3, to: Vec3) =>
    to.z % 3 > 1.5 && to.x < -2.5 ? Math.max(0, (from.x + 2.5) / (from.x - to.x)) : 1;
  const rig = levelBoom('rigid', {}, { sweep });
  const subject = start(rig);
  const booms = Array.from({ length: 240 }, () => {
    subject.position.z += 3 * FRAME;
    rig.carry(vec(0, 0, 3 * FRAME));
    rig.update(subject, FRAME);
    return boomLength(rig);
  });
  expect(booms[0]).toBeCloseTo(5);
  expect(Math.max(...booms.slice(60))).toBeCloseTo(2.5);
});

it('does not let chase trail a hero who stands on a fast platform', () => {
  const rig = rigWith({ mode: 'chase' });
  const subject = start(rig);
  const step = vec(0.2, -0.1, 0.05);
  for (let frame = 1; frame <= 60; frame++) {
    subject.position = vec(frame * step.x, frame * step.y, frame * step.z);
    rig.carry(step);
    rig.update(subject, FRAME);
  }
  expect(rig.lag).toBeCloseTo(0, 9);
});

it('keeps the feet on the screen of chase through a long fall', () => {
  const rig = rigWith({ mode: 'chase' });
  const subject = start(rig);
  subject.grounded = false;
  move(rig, subject, vec(0, -25, 0), 1, () => expect(offCentre(rig, subject.position)).toBeLessThan(1));
});
