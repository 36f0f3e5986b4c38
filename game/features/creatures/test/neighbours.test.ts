import { expect, it } from 'vitest';
import { neighboursAmong } from '../server/crowd.ts';
import { createMind } from '../server/mind.ts';

const kind = { id: 'rat', rules: { health: 1, radius: 0.5 } };

it.each([3, 300])('finds both neighbours in a row of %d, as often as it is asked', (count) => {
  const row = Array.from({ length: count }, (_, x) => createMind(kind, { x, y: 0, z: 0 }, 0));
  const neighboursOf = neighboursAmong(new Map(row.map((creature) => [creature, undefined])), 7);
  for (let index = 1; index < count - 1; index++)
    expect([...neighboursOf(row[index])].map(({ x }) => x)).toEqual(
      expect.arrayContaining([index - 1, index + 1]),
    );
  expect([...neighboursOf(row[0])].map(({ x }) => x)).toContain(1);
});
