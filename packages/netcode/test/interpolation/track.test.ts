import { writePose } from '@tidewake/schema';
import type { GameMap } from '@tidewake/sim';
import { NO_SWITCHES } from '@tidewake/sim/internal';
import { expect, it } from 'vitest';
import { Track } from '../../src/interpolation/track.ts';
import { createEntityView } from '../../src/interpolation/tracker.ts';

const ridge = { hasTerrain: true, heightAt: (x: number) => 1 - Math.abs(x) } as unknown as GameMap;

function trackOf(...poses: [x: number, yaw: number, lift?: number][]) {
  const track = new Track();
  for (const [index, [x, yaw, lift]] of poses.entries()) {
    const packed = { cell: 0, spot: 0, lift: 0 };
    writePose(packed, x, 0, yaw, lift);
    track.record(packed, 1000 + index * 100);
  }
  return (timeMs: number) => {
    const view = createEntityView('id', {});
    track.read(timeMs, { island: ridge, tick: 0, switches: NO_SWITCHES }, view);
    return view;
  };
}

it('walks over the ground between two patches, and not through it', () => {
  expect(trackOf([-1, 0], [1, 0])(1050)).toMatchObject({ position: { x: 0, y: 1 }, velocity: { x: 20 } });
});

it('flies straight between two patches in the air', () => {
  expect(trackOf([-1, 0, 2], [1, 0, 4])(1050).position.y).toBe(3);
});

it('turns the short way across ±π', () => {
  expect(Math.abs(trackOf([0, 3], [0, -3])(1050).yaw)).toBeCloseTo(Math.PI);
});

it('stands still before its first patch and after its last', () => {
  const at = trackOf([2, 0], [3, 0]);
  expect(at(0)).toMatchObject({ position: { x: 2 }, velocity: { x: 0 } });
  expect(at(9000)).toMatchObject({ position: { x: 3 }, velocity: { x: 0 } });
});
