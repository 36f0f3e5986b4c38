import { HeroInput } from '@tidewake/schema/internal';
import { expect, it } from 'vitest';
import { HeldIntent } from '../../src/prediction/intent.ts';

function next(intent: HeldIntent) {
  const input = new HeroInput();
  intent.writeTo(input);
  return input;
}

it('sends a tap between two steps once', () => {
  const intent = new HeldIntent();
  intent.set({ jump: true });
  intent.set({ jump: false });
  expect([next(intent).jump, next(intent).jump]).toEqual([true, false]);
});

it('holds what a later intent leaves out', () => {
  const intent = new HeldIntent();
  intent.set({ jump: true, move: { x: 1, z: 0 } });
  next(intent);
  intent.set({ aim: { x: 0, z: 1 } });
  expect(next(intent)).toMatchObject({ jump: true, moveX: 1, aimZ: 1 });
});

it('limits length to 1, and makes 0 of NaN, Infinity and −0', () => {
  const intent = new HeldIntent();
  intent.set({ move: { x: 30, z: -40 }, aim: { x: NaN, z: -Infinity } });
  expect(next(intent)).toMatchObject({ moveX: Math.fround(0.6), moveZ: Math.fround(-0.8), aimX: 0, aimZ: 0 });
  intent.set({ aim: { x: -1, z: -0 } });
  expect(next(intent).aimZ).toBe(0);
});
