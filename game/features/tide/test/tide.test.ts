import { worldWith } from '@tidewake/tools/testing';
import { describe, expect, it } from 'vitest';
import { stepSubmersion } from '../server/submersion.ts';
import { tide } from '../shared.ts';
import { tideAt, tideCycleSeconds } from '../shared/clock.ts';

const usual = tide.configOf(worldWith([tide]));
const rules = {
  ...usual,
  lowLevel: 1,
  highLevel: 3,
  lowSeconds: 40,
  risingSeconds: 20,
  highSeconds: 10,
  fallingSeconds: 30,
};

describe('the tide', () => {
  it.each([
    [0, 'low', 1, 40],
    [50, 'rising', 2, 10],
    [60, 'high', 3, 10],
    [85, 'falling', 2, 15],
    [1001, 'low', 1, 39],
  ])('at %d s is %s, at level %d with %d s left', (seconds, phase, level, secondsLeft) => {
    expect(tideAt(seconds, rules)).toEqual({ phase, level, secondsLeft, held: false });
  });

  it('stays where it is held', () => {
    expect(tideAt(0, rules, 'high')).toMatchObject({ level: 3, phase: 'high', held: true });
    expect(tideAt(65, rules, 'low')).toMatchObject({ level: 1, phase: 'low', held: true });
  });

  it('by default, floods within a minute and turns in about two', () => {
    expect(tideAt(60, usual).phase).toBe('rising');
    expect(Math.abs(tideCycleSeconds(usual) - 120)).toBeLessThanOrEqual(15);
  });
});

describe('deep water', () => {
  const stepsUntilTaken = (depthAt: (step: number) => number, alive = true) => {
    const swimmer = { submergedSteps: 0 };
    return (
      Array.from({ length: 200 }, (_, step) => stepSubmersion(swimmer, alive, depthAt(step), usual)).indexOf(
        true,
      ) + 1
    );
  };

  it('takes a hero after 1.5 s', () => expect(stepsUntilTaken(() => 1.21)).toBe(45));
  it('starts counting again after a step in the shallows', () => {
    expect(stepsUntilTaken((step) => (step === 39 ? 1 : 2))).toBe(85);
  });
  it('is more than 1.2 u deep', () => expect(stepsUntilTaken(() => 1.2)).toBe(0));
  it('leaves the fallen', () => expect(stepsUntilTaken(() => 5, false)).toBe(0));
});
