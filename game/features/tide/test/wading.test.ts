import { depthAt, groundDistance, pointAhead, yawToward } from '@tidewake/sim';
import { worldWith } from '@tidewake/tools/testing';
import { mapOn } from '@tidewake/tools/internal/testing';
import { expect, it } from 'vitest';
import { WayHome } from '../client/way-home.ts';
import { nearestWadeable } from '../shared/wading.ts';

const HOME = { x: -20, y: 1, z: 0, map: 0 };
const ACROSS = { x: 20, z: 0 };
/** Level ground at 1, cut along x = 0 by a channel 2 u lower. At z = 15, a ford at 0 crosses it. */
const heightAt = (x: number, z: number) => (Math.abs(x) > 3 ? 1 : Math.abs(z - 15) < 3 ? 0 : -1);
const world = worldWith([], { island: { size: 64, home: { x: HOME.x, z: HOME.z } } });
const island = mapOn(heightAt, world, { lowLevel: 0, highLevel: 0.5, wadeDepth: 1.2 });
const waterAt = (waterLevel: number) => ({ island, waterLevel });

it('waits to point across a channel until it can be waded', () => {
  expect(nearestWadeable(waterAt(0.3), HOME, [ACROSS])).toBeUndefined();
  expect(nearestWadeable(waterAt(0.1), HOME, [ACROSS])).toBe(ACROSS);
});

it('passes over nearer spots that are in deep water or beyond it', () => {
  const [near, far] = [20, 25].map((z) => ({ x: -5, z }));
  const spots = [far!, { x: 0, z: 0 }, near!, { x: 5, z: 0 }];
  expect(nearestWadeable(waterAt(1), { x: -5, z: 0 }, spots)).toBe(near);
});

it('leads home by the ford, never out of depth', () => {
  const [way, around] = [new WayHome(), waterAt(1)];
  let at = ACROSS;
  for (let step = 0; step < 160 && groundDistance(at, HOME) > 1; step++) {
    at = pointAhead(at, yawToward(at, way.nextPoint(around, at)!), 0.5);
    expect(depthAt(around, at)).toBeLessThanOrEqual(1.2);
  }
  expect(groundDistance(at, HOME)).toBeLessThanOrEqual(1);
});

it('shows no way home once the ford is too deep, and the straight one at low water', () => {
  const way = new WayHome();
  expect(way.nextPoint(waterAt(1), ACROSS)).toBeDefined();
  expect(way.nextPoint(waterAt(1.5), ACROSS)).toBeUndefined();
  expect(way.nextPoint(waterAt(0), ACROSS)).toEqual(HOME);
});
