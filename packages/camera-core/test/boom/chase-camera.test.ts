import { describe, expect, it } from 'vitest';
import type { CameraSubject } from '../../src/index.ts';
import {
  boomLength,
  expectAt,
  FRAME,
  FULL_HD,
  hero,
  levelBoom,
  move,
  offCentre,
  PORTRAIT,
  perspective,
  rigWith,
  start,
  vec,
  wait,
  yawOf,
} from '../play.ts';

describe('damping', () => {
  it('is placed directly by the first update', () => {
    const rig = levelBoom('chase');
    start(rig, { position: vec(10, 30, -20) });
    expectAt(perspective(rig).eye, vec(5, 31.5, -20));
  });

  it('hangs the default boom 2.61 u back, raised by 0.291 rad, behind the facing', () => {
    const rig = rigWith({ mode: 'chase' });
    start(rig, { yaw: Math.PI / 2 });
    expectAt(perspective(rig).eye, vec(0, 1.5 + 2.61 * Math.sin(0.291), 2.61 * Math.cos(0.291)));
  });

  it('closes 7.5% of the gap in a frame: from -5 to -4.25 after a 10 u move, which is no cut', () => {
    const rig = levelBoom('chase');
    start(rig);
    rig.update(hero({ position: vec(10) }), FRAME);
    expectAt(perspective(rig).eye, vec(-4.25, 1.5));
  });

  it.each([
    [1, 0.5],
    [0.1, 5.9],
    [6, 0],
    [50, 0],
  ])('at stiffness %f trails a run by %f u', (translationStiffness, lag) => {
    const rig = levelBoom('chase', { translationStiffness });
    const subject = start(rig);
    move(rig, subject, vec(6), 20);
    expect(subject.position.x - 5 - perspective(rig).eye.x).toBeCloseTo(lag, 6);
    expect(rig.lag).toBeCloseTo(lag, 6);
  });

  it('turns by rotationStiffness, and round the hero at full length', () => {
    const rig = levelBoom('chase', { rotationStiffness: 0.6 });
    const subject = start(rig);
    subject.yaw = 3;
    rig.update(subject, FRAME);
    expect(yawOf(rig)).toBeCloseTo(0.3, 9);
    wait(rig, subject, 3, () => expect(boomLength(rig)).toBeCloseTo(5, 9));
    expect(yawOf(rig)).toBeCloseTo(3, 6);
  });

  it.each([1, -1])('goes the short way when the yaw crosses ±π (from side %i)', (side) => {
    const rig = levelBoom('chase');
    const subject = start(rig, { yaw: side * 3.1 });
    subject.yaw = side * -3.1;
    wait(rig, subject, 2, () => expect(perspective(rig).forward.x).toBeLessThan(-0.999));
    expect(yawOf(rig)).toBeCloseTo(side * -3.1, 4);
  });

  it('trails a steady spin evenly, turn after turn', () => {
    const rig = levelBoom('chase');
    const subject = start(rig);
    for (let frame = 1; frame <= 600; frame++) {
      const angle = 3 * frame * FRAME;
      subject.yaw = Math.atan2(Math.sin(angle), Math.cos(angle));
      rig.update(subject, FRAME);
      const lag = 0.05 * (0.925 / 0.075) * (1 - 0.925 ** frame);
      expect(Math.sin(angle - yawOf(rig))).toBeCloseTo(Math.sin(lag), 9);
    }
  });
});

describe('weight', () => {
  it('is still settling after a halt', () => {
    const rig = levelBoom('chase');
    const subject = start(rig);
    move(rig, subject, vec(6), 5);
    wait(rig, subject, 0.25);
    expect(boomLength(rig) - 5).toBeCloseTo(0.1 * (0.925 / 0.075) * 0.925 ** 15, 6);
  });

  it('lets a jump lift the hero up the screen', () => {
    const rig = rigWith({ mode: 'chase' });
    const subject = start(rig);
    const standing = rig.worldToScreen(subject.position).y;
    subject.grounded = false;
    move(rig, subject, vec(0, 4.4), 0.25);
    expect(standing - rig.worldToScreen(subject.position).y).toBeGreaterThan(1080 / 10);
  });
});

describe.each([FULL_HD, PORTRAIT])('framing at %j', (viewport) => {
  const WAYS = Array.from({ length: 8 }, (_, index) => (index * Math.PI) / 4);

  it.each([0.05, 0.45, 1])('keeps the pivot ahead and in the middle 80%% at stiffness %f', (stiffness) => {
    for (const way of WAYS) {
      const chase = { translationStiffness: stiffness, rotationStiffness: stiffness };
      const rig = rigWith({ mode: 'chase', chase }, { viewport });
      const subject = start(rig);
      const at = (speed: number) => vec(Math.cos(way) * speed, 0, Math.sin(way) * speed);
      let furthest = 0;
      let shortest = Infinity;
      const measure = () => {
        furthest = Math.max(furthest, offCentre(rig, pivotOf(subject)));
        shortest = Math.min(shortest, boomLength(rig));
      };
      move(rig, subject, at(6), 1.5, measure);
      move(rig, subject, at(22), 0.14, measure);
      expect(yawOf(rig), 'strafing and backing up do not turn the view').toBeCloseTo(0, 9);
      subject.yaw = Math.PI;
      move(rig, subject, at(-6), 1.5, measure);
      expect(furthest).toBeLessThanOrEqual(0.8 + 1e-9);
      expect(shortest).toBeGreaterThanOrEqual(1.2 - 1e-9);
    }
  });

  it('swings one way only through an about-turn, and stays upright', () => {
    const rig = rigWith({ mode: 'chase' }, { viewport });
    const subject = start(rig);
    move(rig, subject, vec(6), 1);
    subject.yaw = Math.PI;
    let turned = 0;
    move(rig, subject, vec(-6), 2, () => {
      const now = Math.abs(yawOf(rig));
      expect(now).toBeGreaterThan(turned);
      expect(now - turned).toBeLessThanOrEqual(0.075 * Math.PI + 1e-9);
      expect(perspective(rig).up.y).toBeCloseTo(Math.cos(0.291), 9);
      turned = now;
    });
    expect(turned).toBeCloseTo(Math.PI, 3);
  });
});

const pivotOf = ({ position }: CameraSubject) => vec(position.x, position.y + 1.5, position.z);
