import { describe, expect, it } from 'vitest';
import { chosenName, lookalikeKeys, looksLike, namesForAccount } from '../../src/names/index.ts';

/** As storage decides it: the keys find a name, and `looksLike` judges it. */
const collide = (one, other) =>
  lookalikeKeys(one).some((key) => lookalikeKeys(other).includes(key)) && looksLike(one, other);

const REAL_NAMES = `
  Ali, All, Ilan, Lian, Leia, Lela, Rene, René, O’Brien, Nguyễn Thị Ánh,
  Will, Willa, Mila, Mlia, Alistar, AllStar, Tom, Том, Anna, Анна, Άννα, Amin, Adminah, Stafford, Maud, Modi,
  Łucja, Lucja, İpek, Ōtani, Kaʻiulani, ǃXóõ, Ɗanjuma, Արամ, ᏣᎳᎩ, ᐃᓄᒃ, ᠮᠣᠩᠭᠣᠯ, ⵜⴰⵏⵉⵔⵜ, އާމިނާ, অনিন্দিতা, 𠮷田, 𞤀𞤥𞤢𞤣𞤵, 007,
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
    ['Will', 'WlLL'],
    ['Will', 'W1ll'],
    ['Will', 'W1II'],
    ['Will', 'W|LL'],
    ['Will', 'wlLl'],
    ['Will', 'W\u200dl\u200dLL'],
    ['Will', 'W\u0399LL'],
    ['Will', 'ᴡɪʟʟ'],
    ['Will', '🆆🅸🅻🅻'],
    ['Ali', 'ALl'],
    ['ivan', 'lvan'],
    ['Hawaii', 'HAWAll'],
    ['Martín', 'MARTĺN'],
    ['Mike', '\u039c\u0399\u039a\u0395'],
    ['Анна', 'AHHA'],
    ['Иван', 'Иʙaʜ'],
    ['Нина', 'HИHA'],
    ['Alice', 'Alice\ufff9'],
  ])('%s cannot stand beside %s', (name, lookalike) =>
    expect([collide(name, lookalike), collide(lookalike, name)]).toEqual([true, true]),
  );

  it.each(REAL_NAMES)('may be %s, beside all the other real ones', (name) => {
    expect(chosenName.parse(name)).toBe(name.normalize());
    expect(REAL_NAMES.filter((other) => collide(name, other))).toEqual([name]);
  });

  it.each([
    'Admin',
    'SERVER',
    'Adrnin',
    '[Server]',
    '\u0405ystem',
    'M o d',
    'ADMlN',
    'Adm1n',
    'Admln',
    '\u0391D\u039c\u0399\u039d',
    'ᴀᴅᴍɪɴ',
    '4dm!n',
    '$taff',
    'Ádmin',
    '|Admin|',
    'Admin 2',
    'ADMlNlSTRAT0R',
  ])('cannot be %s', (name) =>
    expect(() => chosenName.parse(name)).toThrow('kept for those who run the game'),
  );

  it.each(['\u{1d159}', '\ufffc', '\ufff9', '\u{13441}', '\ue000', '\uffff', '\u{1d159} \u0301'])(
    'cannot be %j, which shows nothing',
    (name) => expect(() => chosenName.parse(name)).toThrow('that shows'),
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
