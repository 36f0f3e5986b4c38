import { expect, it } from 'vitest';
import { helpUp } from '../src/brain/roam.ts';

const downed = (x, helperIds) => ({ life: 'downed', position: { x, z: 0 }, helperIds });

function goalAmong(...others) {
  const hero = { id: 'bot', position: { x: 0, z: 0 } };
  return helpUp({ connection: { hero, heroes: new Map(others.entries()) } }).decide()?.goTo.x;
}

it('goes to the nearest downed hero whom it may help', () => {
  expect(goalAmong(downed(2, ['enemy']))).toBeUndefined();
  expect(goalAmong(downed(2, []), downed(9, ['bot']))).toBe(9);
});

it('helps anyone if no feature has a rule for it', () => {
  expect(goalAmong(downed(9), downed(2))).toBe(2);
});
