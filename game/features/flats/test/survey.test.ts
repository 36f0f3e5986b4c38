import type { Vec2 } from '@tidewake/schema';
import { groundDistance, pointAhead } from '@tidewake/sim';
import { mapWith, worldWith } from '@tidewake/tools/testing';
import { describe, expect, it } from 'vitest';
import { USUAL_SEA, island } from '../../island/shared.ts';
import { MAPS, walkFromHome } from '../../island/test/maps.ts';
import { tide } from '../../tide/shared.ts';
import { tideAt } from '../../tide/shared/clock.ts';
import { dangerAt } from '../../tide/shared/danger.ts';
import { flats } from '../shared.ts';
import { flatsOf } from '../shared/survey.ts';

const { movement } = worldWith([]);
const sea = USUAL_SEA;
const distance = groundDistance;
const buildMap = (changes: object) => mapWith([flats], worldWith([flats], changes));

describe.each(MAPS)('seed $seed, $size u across', async (keys) => {
  const map = await buildMap({ island: keys });
  const canWalkTo = walkFromHome(map);

  it('has wide flats that can be reached on foot, bare at low water and over the sweep depth at high', () => {
    expect(flatsOf(map).length).toBeGreaterThan(0.15 * map.size ** 2);
    const isFlat = (y: number) => y > sea.lowLevel && sea.highLevel - y > sea.wadeDepth;
    expect(flatsOf(map).filter((spot) => !canWalkTo(spot) || !isFlat(spot.y))).toEqual([]);
  });

  if (keys.size !== 200) return;

  it('puts camp 7 to 12 seconds from the flats, and strands a wreck on them', () => {
    const nearest = flatsOf(map).reduce((least, spot) => Math.min(least, distance(spot, map.home)), Infinity);
    expect(nearest / movement.runSpeed).toBeGreaterThan(7);
    expect(nearest / movement.runSpeed).toBeLessThan(12);
    expect(island.layoutOf(map)!.scenery.find((piece) => piece.kind === 'wreck')?.y).toBeLessThan(
      sea.highLevel - 1,
    );
  });
});

describe('the usual island', async () => {
  const map = await buildMap({});

  it('deposits at the near waterline, not inland or across the island', () => {
    for (const spot of flatsOf(map).filter((_, index) => index % 200 === 0)) {
      const shore = map.nearestShore(spot.x, spot.z);
      expect(distance(shore, spot)).toBeLessThan(distance(map.home, spot) - 25);
      expect(shore.y).toBeLessThan(sea.highLevel + 1);
    }
  });

  it('rates flats as more remote the farther they are from the shore', () => {
    const byRemoteness = flatsOf(map).toSorted((a, b) => a.remoteness - b.remoteness);
    const fromShore = (spot: Vec2) => distance(spot, map.nearestShore(spot.x, spot.z));
    expect(byRemoteness.at(-1)!.remoteness).toBe(1);
    expect(fromShore(byRemoteness.at(-1)!)).toBeGreaterThan(4 * fromShore(byRemoteness[0]!));
  });

  it('has a camp in which the tide warns nobody', () => {
    const rules = tide.configOf(worldWith([tide]));
    const camp = [map.home, ...Array.from({ length: 32 }, (_, yaw) => pointAhead(map.home, yaw, 8))];
    const dangers = [5, 45, 60, 80, 100].flatMap((seconds) =>
      camp.map(({ x, z }) => dangerAt(map.heightAt(x, z), tideAt(seconds, rules), rules)),
    );
    expect(dangers.filter(Boolean)).toEqual([]);
  });

  it('follows the tide levels in the data', async () => {
    const raised = await buildMap({ tide: { lowLevel: 10, highLevel: 15 } });
    expect(raised.home.y).toBeGreaterThan(15);
    expect(flatsOf(raised).length).toBeGreaterThan(5000);
  });
});
