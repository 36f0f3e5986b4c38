import { expect, it } from 'vitest';
import { bodyProblems } from '../src/gear/offered.ts';

const bodies = [{ id: 'knight', name: 'Knight' }];
const messages = (file) => bodyProblems({ items: [], bodies, ...file }).map(({ message }) => message);

it('names a body that is unknown or listed twice, and gear for a body that is no starter', () => {
  expect(
    messages({ offeredBodies: ['knight', 'mage', 'knight'], items: [{ id: 'axe', starterFor: ['knight'] }] }),
  ).toEqual([
    expect.stringContaining('unknown body "mage"'),
    'names the body "knight" twice',
    expect.stringContaining('item "axe": needs "starter"'),
  ]);
});

it('counts starter gear for each body', () => {
  const gear = (body, length) =>
    Array.from({ length }, () => ({ id: 'axe', starter: 'bag', starterFor: [body] }));
  expect(messages({ items: [...gear('knight', 24), ...gear('islander-slim', 24)] })).toEqual([]);
  expect(messages({ items: gear('knight', 25) })).toEqual([expect.stringContaining('"knight" has more')]);
});
