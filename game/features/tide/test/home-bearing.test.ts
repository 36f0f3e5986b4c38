import type { CameraRig } from '@tidewake/camera-core';
import { describe, expect, it } from 'vitest';
import { homeBearing } from '../client/home-bearing.ts';

const hero = { x: 5, y: 0, z: 5 };
const degreesTo = (view: object, x: number, z: number) =>
  (homeBearing(view as CameraRig['view'], hero, { x: hero.x + x, y: 9, z: hero.z + z }) * 180) / Math.PI;

describe('the arrow home', () => {
  it('points up for -Z and right for +X, from above', () => {
    expect(degreesTo({ kind: 'orthographic' }, 0, -20)).toBeCloseTo(0);
    expect(degreesTo({ kind: 'orthographic' }, 20, 0)).toBeCloseTo(90);
  });

  it('points up for ahead and right for the right hand, from behind the shoulder', () => {
    const lookingAlongX = { kind: 'perspective', forward: { x: 0.8, y: -0.6, z: 0 } };
    expect(degreesTo(lookingAlongX, 20, 0)).toBeCloseTo(0);
    expect(degreesTo(lookingAlongX, 20, 20)).toBeCloseTo(45);
  });
});
