import { describe, expect, it } from 'vitest';
import type { Sweep } from '../../src/index.ts';
import { boomLength, distance, expectAt, FRAME, levelBoom, perspective, start, vec, wait } from '../play.ts';

describe.each(['chase', 'rigid'] as const)('the %s eye', (mode) => {
  function behindWall(wall: { x: number }) {
    const sweep: Sweep = (from, to, radius) => Math.min(1, (from.x - wall.x - radius) / (from.x - to.x));
    const rig = levelBoom(mode, {}, { sweep });
    return { rig, subject: start(rig) };
  }

  /** There is only this much room in any direction, so no rise helps. */
  function shutIn(gap: number, heroRadius?: number) {
    const rig = levelBoom(mode, {}, { sweep: (from, to) => gap / distance(from, to), heroRadius });
    start(rig);
    return rig;
  }

  it('pulls in at once, to 0.3 u short of a wall', () => {
    const wall = { x: -100 };
    const { rig, subject } = behindWall(wall);
    wall.x = -2;
    rig.update(subject, FRAME);
    expectAt(perspective(rig).eye, vec(-1.7, 1.5));
  });

  it('eases out over about half a second', () => {
    const wall = { x: -1.3 };
    const { rig, subject } = behindWall(wall);
    wall.x = -100;
    wait(rig, subject, 0.1);
    expect(boomLength(rig)).toBeGreaterThan(1.5);
    expect(boomLength(rig)).toBeLessThan(3.5);
    wait(rig, subject, 0.4);
    expect(boomLength(rig)).toBeGreaterThan(4.8);
  });

  it('forgets a wall in a snap', () => {
    const wall = { x: -1 };
    const { rig, subject } = behindWall(wall);
    wall.x = -100;
    rig.snap(subject);
    expect(boomLength(rig)).toBeCloseTo(5, 9);
  });

  it('stays put when the sweep gives NaN', () => {
    const wall = { x: -2 };
    const { rig, subject } = behindWall(wall);
    wall.x = NaN;
    wait(rig, subject, 1);
    expectAt(perspective(rig).eye, vec(-1.7, 1.5));
  });

  it.each([
    [3, 1],
    [0.45, 1],
    [0.325, 0.5],
    [0.2, 0],
    [0, 0],
  ])('at %f u from the pivot draws the hero at opacity %f', (gap, opacity) => {
    expect(perspective(shutIn(gap)).heroOpacity).toBeCloseTo(opacity, 9);
  });

  it.each([
    [0.9, 1],
    [0.775, 0.5],
    [0.65, 0],
    [0.47, 0],
  ])('at %f u from the pivot draws a hero of radius 0.45 at opacity %f', (gap, opacity) => {
    expect(perspective(shutIn(gap, 0.45)).heroOpacity).toBeCloseTo(opacity, 9);
  });

  it('takes a new radius at once, and a bad one as 0', () => {
    const rig = shutIn(0.325);
    const opacities = [0.05, NaN, 1, -1].map(
      (radius) => (rig.setHeroRadius(radius), perspective(rig).heroOpacity),
    );
    expect(opacities).toEqual([0.3, 0.5, 0, 0.5].map((opacity) => expect.closeTo(opacity, 9)));
  });

  it('stays above the water that the hero is under', () => {
    const rig = levelBoom(mode);
    rig.setWaterLevel(3);
    start(rig);
    expect(perspective(rig).eye.y).toBeGreaterThan(3.3);
  });
});
