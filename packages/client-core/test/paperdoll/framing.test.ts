import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { fitEye } from '../../src/paperdoll/framing.ts';

/** At 90°, the view is as tall as twice its distance. */
const framing = { eye: new Vector3(0.12, 0.88, 2.4), fovYDegrees: 90, fillFrac: 1 };
const near = (...values: number[]) => values.map((value): unknown => expect.closeTo(value));

describe('fitEye', () => {
  it('leaves the eye where it starts when everything fits', () => {
    const points = [new Vector3(), new Vector3(0, 1.75, 0)];
    expect(fitEye(points, 0, 1, framing).toArray()).toEqual([0.12, 0.88, 2.4]);
  });

  it('backs off 5 and rises to 5 for a pole 10 tall', () => {
    const points = [new Vector3(), new Vector3(0, 10, 0)];
    expect(fitEye(points, 0, 1, framing).toArray()).toEqual(near(0.12, 5, 5));
  });

  it('makes room for a pole that is turned from pointing away to lying across', () => {
    const points = [new Vector3(), new Vector3(0, 0, -8)];
    expect(fitEye(points, 0, 0.5, framing).z).toBe(2.4);
    expect(fitEye(points, Math.PI / 2, 0.5, framing).toArray()).toEqual(near(-4, 0.88, 8));
  });
});
