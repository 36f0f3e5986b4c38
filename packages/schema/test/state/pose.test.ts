import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writePose } from '../../src/index.ts';
import { readPose } from '../../src/state/pose.ts';

const packed = (x: number, z: number, yaw: number, lift = 0) => {
  const out = { cell: 0, spot: 0, lift: 0 };
  writePose(out, x, z, yaw, lift);
  return out;
};

describe('a packed pose', () => {
  it('comes back within 1/128 u and half a 256th of a turn, anywhere on the largest map', () => {
    const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
    fc.assert(
      fc.property(
        between(-256, 256),
        between(-256, 256),
        between(-7, 7),
        between(0, 50),
        (x, z, yaw, lift) => {
          const pose = readPose(packed(x, z, yaw, lift), { x: 0, z: 0, yaw: 0, lift: 0 });
          for (const error of [pose.x - x, pose.z - z, pose.lift - lift]) {
            expect(Math.abs(error)).toBeLessThanOrEqual(1 / 128 + 1e-9);
          }
          expect(Math.acos(Math.cos(pose.yaw - yaw))).toBeLessThanOrEqual(Math.PI / 256 + 1e-9);
        },
      ),
      { seed: 1, numRuns: 500 },
    );
  });

  it('changes one field for a stride and a turn', () => {
    const [before, after] = [packed(10, -20, 0), packed(10.4, -20.1, 1)];
    expect(after.spot).not.toBe(before.spot);
    expect({ ...after, spot: 0 }).toEqual({ ...before, spot: 0 });
  });
});
