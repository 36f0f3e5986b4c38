import { describe, expect, it } from 'vitest';
import { heroKey } from '../../src/protocol/join.ts';
import { heroName, newHeroName } from '../../src/protocol/hero-name.ts';

const complaint = (name: unknown) => heroName.safeParse(name).error?.issues[0]?.message;

describe('a hero’s name', () => {
  it.each(['A', '<b>Al</b>', 'Ngọc Ánh', '海の子', 'مهر\u200cناز', 'x'.repeat(20), '👩‍👩‍👧‍👦'.repeat(20)])(
    'may be %s',
    (name) => expect(heroName.parse(name)).toBe(name),
  );

  it('is trimmed and composed', () => expect(heroName.parse('  Zoe\u0308 ')).toBe('Zo\u00eb'));

  it.each(['', '   ', '\u3164', '\u200d', '\u0301', undefined])('is missing when it is %j', (name) =>
    expect(complaint(name)).toBe('A hero needs a name.'),
  );

  it.each(['x'.repeat(21), `a${'\u0316'.repeat(400)}`])('has a greatest length', (name) =>
    expect(complaint(name)).toBe('A name has 20 characters at most.'),
  );

  it.each([
    `Z${'\u0316'.repeat(319)}`,
    `Z${'\u0316\u034f'.repeat(6)}`,
    `क${'\u093e'.repeat(30)}`,
    '\u1100'.repeat(30),
  ])('may have a pile of marks only if it is stored already (%#)', (name) => {
    expect(heroName.parse(name)).toBe(name);
    expect(() => newHeroName.parse(name)).toThrow('so many marks');
  });

  it.each(['A\nB', 'A\u0000', 'A\u202eB', 'A\u200fB', 'A\u2066B', 'A\u200bl', 'A\ud800'])(
    'may not be %j',
    (name) => expect(complaint(name)).toBe('A name cannot hold control or direction characters.'),
  );
});

it('takes a key of 16 to 128 characters', () => {
  const takes = (length: number) => heroKey.safeParse('k'.repeat(length)).success;
  expect([15, 16, 128, 129].map(takes)).toEqual([false, true, true, false]);
});
