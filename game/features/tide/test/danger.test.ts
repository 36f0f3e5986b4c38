import { worldWith } from '@tidewake/tools/testing';
import { expect, it } from 'vitest';
import { tide } from '../shared.ts';
import { tideAt } from '../shared/clock.ts';
import { dangerAt, isRiskyToLeave, isTideOut } from '../shared/danger.ts';

const rules = tide.configOf(worldWith([tide]));
const SECONDS = { low: 5, lateLow: 45, rising: 55, high: 80, falling: 100 };
const dangerOver = (groundY: number) =>
  Object.values(SECONDS).map((seconds) => dangerAt(groundY, tideAt(seconds, rules), rules));

it.each(Object.entries(SECONDS))('warns of water deeper than 1.2 u, at the tide "%s"', (_, seconds) => {
  const now = tideAt(seconds, rules);
  expect(dangerAt(now.level - 1.21, now, rules)).toBe('deep');
  expect(dangerAt(now.level - 1.19, now, rules)).not.toBe('deep');
});

it('warns of deep water, but of no flood, while the tide is held', () => {
  const held = tideAt(45, { ...rules, lowSeconds: 5 }, 'low');
  expect([-2, 0.5].map((groundY) => dangerAt(groundY, held, rules))).toEqual(['deep', undefined]);
});

it('warns of the flood only where high water will be too deep', () => {
  expect(dangerOver(0.99).slice(0, 3)).toEqual([undefined, 'flood', 'flood']);
  expect(dangerOver(1.01).filter(Boolean)).toEqual([]);
});

it('is risky to leave where high water is too deep, or with wet feet in the rising tide', () => {
  const [low, nearlyHigh, high] = [5, 74, 80].map((seconds) => tideAt(seconds, rules));
  expect([0.99, 1.01].map((groundY) => isRiskyToLeave(groundY, low!, rules))).toEqual([true, false]);
  expect([nearlyHigh, high].map((now) => isRiskyToLeave(2, now!, rules))).toEqual([true, false]);
});

it('sends nobody out from 10 s before the flood until the ebb', () => {
  const out = Object.values(SECONDS).map((seconds) => isTideOut(tideAt(seconds, rules), rules));
  expect(out).toEqual([true, false, false, false, true]);
});
