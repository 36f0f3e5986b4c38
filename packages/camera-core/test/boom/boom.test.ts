import { describe, expect, it } from 'vitest';
import { parseCameraConfig } from '../../src/index.ts';
import { boomLength, FRAME, levelBoom, move, pitchOf, start, vec, wait, yawOf } from '../play.ts';

describe.each(['chase', 'rigid'] as const)('the %s boom', (mode) => {
  it('orbits by 0.004 rad of yaw and 0.003 rad of pitch a pixel, and stays while the hero stands', () => {
    const rig = levelBoom(mode);
    const subject = start(rig);
    rig.orbit(100, 100);
    wait(rig, subject, 5);
    expect(yawOf(rig)).toBeCloseTo(-0.4, 6);
    expect(pitchOf(rig)).toBeCloseTo(0.3, 6);
  });

  it('keeps an orbit on the move while it is held, and eases back once it is let go', () => {
    const rig = levelBoom(mode);
    const subject = start(rig);
    rig.orbit(-300, 0);
    move(rig, subject, vec(6), 4, () => rig.orbit(0, 0));
    expect(yawOf(rig)).toBeCloseTo(1.2, 6);
    move(rig, subject, vec(6), 3 * FRAME);
    expect(yawOf(rig)).toBeGreaterThan(1);
    move(rig, subject, vec(6), 5);
    expect(yawOf(rig)).toBeCloseTo(0, 5);
  });

  it('looks no further than -0.7 and 1.4 rad, and stores up nothing past them', () => {
    const rig = levelBoom(mode);
    const subject = start(rig);
    const pitchAfter = (look: () => void) => (look(), wait(rig, subject, 4), pitchOf(rig));
    expect(pitchAfter(() => rig.orbit(0, 5000))).toBeCloseTo(1.4, 6);
    expect(pitchAfter(() => rig.orbit(0, -100))).toBeCloseTo(1.1, 6);
    expect(pitchAfter(() => rig.raise(-50))).toBeCloseTo(0.4, 6);
    expect(pitchAfter(() => rig.orbit(0, -5000))).toBeCloseTo(-0.7, 6);
  });

  it('zooms between 2 and 40 u', () => {
    const rig = levelBoom(mode);
    const subject = start(rig);
    const lengths = [0.8, 100, -1, -100, NaN].map((units) => {
      rig.zoom(units);
      rig.update(subject, FRAME);
      return Number(boomLength(rig).toFixed(9));
    });
    expect(lengths).toEqual([5.8, 40, 39, 2, 2]);
  });

  it('moves 40 u/s and 0.8 rad/s for the held keys, and stays there on the move', () => {
    const rig = levelBoom(mode);
    const subject = start(rig);
    rig.adjust(1, 1, 0.25);
    move(rig, subject, vec(6), 1);
    wait(rig, subject, 4);
    expect(boomLength(rig)).toBeCloseTo(15, 6);
    expect(pitchOf(rig)).toBeCloseTo(0.2, 6);
  });

  it("keeps the player's zoom through a new config, unless that sets another distance", () => {
    const rig = levelBoom(mode);
    const subject = start(rig);
    const lengthWith = (distance: number) => {
      rig.setConfig(parseCameraConfig({ aimBiasFrac: 0, chase: { distance } }).config);
      rig.update(subject, FRAME);
      return boomLength(rig);
    };
    rig.zoom(3);
    expect(lengthWith(5)).toBeCloseTo(8, 9);
    expect(lengthWith(6)).toBeCloseTo(6, 9);
  });
});

it('filters an orbit in chase, and not in rigid', () => {
  const rig = levelBoom('chase', { rotationStiffness: 6 });
  const subject = start(rig);
  for (const pixels of [10, 20]) {
    rig.orbit(pixels, 0);
    rig.update(subject, FRAME);
  }
  expect(yawOf(rig)).toBeCloseTo(-0.004 * (10 + 15), 9);
  rig.mode = 'rigid';
  expect(yawOf(rig)).toBeCloseTo(-0.004 * 30, 9);
});
