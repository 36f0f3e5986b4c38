import { describe, expect, it } from 'vitest';
import { RecentVelocity } from '../../src/boom/recent-velocity.ts';
import { levelBoom, move, pitchOf, start, vec, wait, yawOf } from '../play.ts';

describe('the recent velocity', () => {
  it.each([
    [[1, 1, 2, 2, 3], 1.8],
    [[1, 1, 1, 1, 1, 10], 2.8],
    [[2, 4], 3],
  ])('of %j is %f', (samples, mean) => {
    const recent = new RecentVelocity();
    for (const sample of samples) recent.add(vec(sample, sample, sample));
    for (const part of Object.values(recent.mean)) expect(part).toBeCloseTo(mean, 12);
  });
});

describe('the chase camera on a slope', () => {
  it.each([
    ['climbing', vec(6, 3), Math.atan(0.5)],
    ['backing down', vec(-6, -3), Math.atan(0.5)],
    ['running down', vec(6, -3), -Math.atan(0.5)],
    ['climbing sideways', vec(0, 3, 6), 0],
    ['climbing aslant', vec(3, 2, 4), Math.atan((2 * 3) / 25)],
    ['barely moving', vec(0.009, 3), 0],
  ])('%s looks up by the slope ahead', (_, velocity, tilt) => {
    const rig = levelBoom('chase');
    move(rig, start(rig), velocity, 5);
    expect(-pitchOf(rig)).toBeCloseTo(tilt, 6);
    expect(yawOf(rig)).toBeCloseTo(0, 9);
  });

  it('measures ahead from the way the view faces', () => {
    const rig = levelBoom('chase');
    move(rig, start(rig, { yaw: Math.PI / 2 }), vec(0, 3, -6), 5);
    expect(-pitchOf(rig)).toBeCloseTo(Math.atan(0.5), 6);
  });

  it('levels out when the hero stops', () => {
    const rig = levelBoom('chase');
    const subject = start(rig);
    move(rig, subject, vec(6, 3), 1);
    wait(rig, subject, 4);
    expect(pitchOf(rig)).toBeCloseTo(0, 6);
  });

  it('does not tilt for a jump', () => {
    const rig = levelBoom('chase');
    const subject = start(rig);
    move(rig, subject, vec(6), 1);
    subject.grounded = false;
    move(rig, subject, vec(6, 5), 0.3, () => expect(pitchOf(rig)).toBeCloseTo(0, 12));
  });

  it('does not tilt with alignToSlope off', () => {
    const rig = levelBoom('chase', { alignToSlope: false });
    move(rig, start(rig), vec(6, 3), 2);
    expect(pitchOf(rig)).toBeCloseTo(0, 12);
  });

  it.each([
    [1.4, -50],
    [-0.7, 50],
  ])('at pitch %f on a cliff stops short of straight up and down', (pitch, climb) => {
    const rig = levelBoom('chase', { pitch });
    move(rig, start(rig), vec(1, climb), 3);
    expect(Math.abs(pitchOf(rig))).toBeLessThan(Math.PI / 2 - 0.05);
    expect(yawOf(rig)).toBeCloseTo(0, 9);
  });
});
