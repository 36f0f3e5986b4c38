import { expect, it } from 'vitest';
import { bundleFrames, unbundleFrames } from '../../src/protocol/bundle.ts';

const frames = [Uint8Array.of(19), Uint8Array.of(19, 128, 1, 2, 3, 4), Uint8Array.of(19, 132, 1)];

it('gives back the frames of a bundle', () => expect(unbundleFrames(bundleFrames(frames))).toEqual(frames));

it('passes any other message as it is', () => expect(unbundleFrames(frames[1]!)).toEqual([frames[1]]));

it('gives what there is of a bundle that is cut short', () => {
  expect(unbundleFrames(bundleFrames(frames).subarray(0, 6))).toEqual([frames[0], Uint8Array.of(19, 128)]);
});
