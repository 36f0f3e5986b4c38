import { expect, it } from 'vitest';
import { hides } from '../../src/crowd/foes.ts';

const EYE = { x: -2.5, z: 0 };
const HERO = { x: 0, z: 0 };

it('finds a foe straight ahead hidden', () => {
  expect(hides(EYE, HERO, { x: 1.5, z: 0.3 })).toBe(true);
});

it.each([
  ['to one side', { x: 1, z: 1.5 }],
  ['between the eye and the hero', { x: -1.2, z: 0 }],
  ['behind the eye', { x: -6, z: 0 }],
])('finds a foe %s not hidden', (_where, foe) => {
  expect(hides(EYE, HERO, foe)).toBe(false);
});
