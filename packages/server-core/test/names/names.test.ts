import { describe, expect, it } from 'vitest';
import { chosenName, lookalikeKeys, namesForAccount } from '../../src/names/index.ts';

const collide = (one, other) => lookalikeKeys(one).some((key) => lookalikeKeys(other).includes(key));

const REAL_NAMES = `
  Ali, All, Ilan, Lian, Leia, Lela, Rene, René, O’Brien, Nguyễn Thị Ánh,
  Işıl, Modesto, Алиса, Αλίκη, אֱלִישֶׁבַע, عَبْدُ ٱللَّٰه, مهر\u200cناز, श्रीलक्ष्मी, ஸ்ரீதேவி, น้ำผึ้ง,
  ကျော်မြွှေး, ស្រីស្រស់, བསྒྲུབས་རྒྱལ, ქეთევან, ሰላማዊት, 김민준, 海の子, 王小明, 👩🏽‍❤️‍💋‍👨🏿, 🏴󠁧󠁢󠁳󠁣󠁴󠁿`
  .split(',')
  .map((name) => name.trim());

describe('a name', () => {
  it.each([
    ['Alice', '\u0410lice'],
    ['Alice', '\u0430lice'],
    ['Alice', 'AIice'],
    ['Alice', 'aIice'],
    ['Alice', 'A1ice'],
    ['Alice', 'AL\u0406CE'],
    ['Alice', 'Alice\u2800'],
    ['Alice', 'Ali\u200ace'],
    ['Alice', '𝐀𝐥𝐢𝐜𝐞'],
    ['Ann Bonny', 'Ann  Bonny'],
    ['Ann Bonny', 'Ann\u2800Bonny'],
    ['Tom', 'T0rn'],
    ['Zoë', 'Zo\u0451'],
    ['Сора', 'Copa'],
  ])('%s cannot stand beside %s', (name, lookalike) => expect(collide(name, lookalike)).toBe(true));

  it.each(REAL_NAMES)('may be %s, beside all the other real ones', (name) => {
    expect(chosenName.parse(name)).toBe(name.normalize());
    expect(REAL_NAMES.filter((other) => collide(name, other))).toEqual([name]);
  });

  it.each(['Admin', 'SERVER', 'Adrnin', '[Server]', '\u0405ystem', 'M o d'])('cannot be %s', (name) =>
    expect(() => chosenName.parse(name)).toThrow('kept for those who run the game'),
  );
});

describe("an account's hero", () => {
  it('has its name, or failing that a numbered one that still fits', () => {
    expect(namesForAccount('Bartholomew Roberts the Black').slice(0, 2)).toEqual([
      'Bartholomew Roberts',
      'Bartholomew Robert 2',
    ]);
  });

  it.each(['', 'Admin', 'A\u202eB'])('is called Player in place of %j', (name) =>
    expect(namesForAccount(name)[0]).toBe('Player'),
  );
});
