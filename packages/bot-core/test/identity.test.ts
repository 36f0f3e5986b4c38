import { heroBody, heroKey, heroName } from '@tidewake/schema/internal';
import { expect, it } from 'vitest';
import { botIdentity } from '../src/identity.ts';

const crew = Array.from({ length: 500 }, (_, index) => botIdentity(index, undefined, 'a secret'));

it('gives the largest crew names, keys and bodies that a server accepts, no two alike', () => {
  const names = crew.flatMap(({ name, spareName }) => [heroName.parse(name), heroName.parse(spareName)]);
  expect(new Set(names).size).toBe(1000);
  expect(new Set(crew.map(({ key }) => heroKey.parse(key))).size).toBe(500);
  expect(new Set(crew.slice(0, 20).map(({ body }) => JSON.stringify(heroBody.parse(body)))).size).toBe(20);
});

it('is the same hero each time, and another one in another crew', () => {
  expect(botIdentity(3, undefined, 'a secret')).toEqual(crew[3]);
  expect(botIdentity(3, 'other', 'a secret').key).not.toBe(crew[3]!.key);
});

it('has a key that cannot be worked out from the crew and the number', () => {
  const [here, there] = [
    botIdentity(3, undefined, 'a secret'),
    botIdentity(3, undefined, 'the secret of another clone'),
  ];
  expect(there.name).toBe(here.name);
  expect(there.key).not.toBe(here.key);
});
