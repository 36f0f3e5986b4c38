import type { HeroView } from '@tidewake/netcode';
import { worldFile } from '@tidewake/schema/internal';
import { expect, it } from 'vitest';
import { findRescue } from '../../src/hud/rescue.ts';

const world = worldFile.parse({});
const heroAt = (x: number, rest: Partial<HeroView> = {}) =>
  ({ position: { x, y: 0, z: 0 }, life: 'downed', lifeSecondsLeft: 2, reviveFrac: 0, ...rest }) as HeroView;
const own = heroAt(0, { life: 'alive' });

it('sends a hero to the nearest downed friend', () => {
  const friend = heroAt(5);
  const others = [own, heroAt(9), heroAt(1, { life: 'dead' }), friend];
  expect(findRescue(own, others, world)).toEqual({ friend, helping: false });
});

it('is helping within 1.5 u', () => {
  expect(findRescue(own, [heroAt(1.5, { reviveFrac: 0.5 })], world)?.helping).toBe(true);
});

it('leaves out one who is more than a run of 2 s from help, or has help already', () => {
  expect(findRescue(own, [heroAt(13.4)], world)).toBeDefined();
  expect(findRescue(own, [heroAt(13.6), heroAt(5, { reviveFrac: 0.1 })], world)).toBeUndefined();
});

it('asks nothing of a hero who is down too', () => {
  expect(findRescue(heroAt(0), [heroAt(1)], world)).toBeUndefined();
});
