import { createRandom } from '@tidewake/sim';
import { mapWith, worldWith } from '@tidewake/tools/testing';
import { mapOn } from '@tidewake/tools/internal/testing';
import { expect, it } from 'vitest';
import { USUAL_SEA } from '../../island/shared.ts';
import { flats } from '../shared.ts';
import { planEbb, scatter, strandOf } from '../shared/drifts.ts';
import { flatsOf } from '../shared/survey.ts';

const rules = flats.configOf(worldWith([flats]));
const strand = strandOf(await mapWith([flats]));

it('leaves drifts both by the beach and far out, and puts more things far out', () => {
  for (let seed = 0; seed < 10; seed++) {
    const random = createRandom(seed);
    const ebb = planEbb(strand, rules, random);
    const spots = scatter(ebb, 24, random);
    expect(ebb.drifts).toHaveLength(10);
    expect(ebb.drifts[0]!.some(({ remoteness }) => remoteness < 0.1)).toBe(true);
    expect(ebb.drifts[9]!.some(({ remoteness }) => remoteness >= 0.9)).toBe(true);
    expect(spots).toHaveLength(24);
    expect(spots.filter(({ remoteness }) => remoteness > 0.45).length).toBeGreaterThan(12);
  }
});

it('uses the shore of a map that has no flats', () => {
  const island = mapOn((x) => (x < 0 ? 5 : -5), worldWith([], { island: { size: 100 } }), USUAL_SEA);
  const random = createRandom(1);
  const spots = scatter(planEbb(strandOf(island), rules, random), 200, random);
  expect(flatsOf(island)).toEqual([]);
  expect(spots.map(({ x, z }) => island.heightAt(x, z))).toEqual(Array.from({ length: 200 }, () => 5));
});
