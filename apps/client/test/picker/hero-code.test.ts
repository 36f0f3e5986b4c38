import { DEFAULT_BODY } from '@tidewake/schema';
import { describe, expect, it } from 'vitest';
import { readHeroCode, writeHeroCode } from '../../src/picker/hero-code.ts';

const hero = { name: 'Åsa 海 🦀', key: 'a-key-of-sixteen-or-more', body: DEFAULT_BODY };
const code = writeHeroCode(hero);

describe('a hero code', () => {
  it('carries the name in any script, the key and the body', () => {
    expect(readHeroCode(code)).toEqual(hero);
  });

  it('is read through the quotes and line breaks that mail adds', () => {
    expect(readHeroCode(` “${code.slice(0, 70)}\r\n${code.slice(70)}”\n`)).toEqual(hero);
  });

  it('is refused when cut short anywhere', () => {
    for (let length = 0; length < code.length; length++) {
      expect(readHeroCode(code.slice(0, length))).toBeUndefined();
    }
  });
});
