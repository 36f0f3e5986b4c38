import { describe, expect, it } from 'vitest';
import { Refusal, text } from '../../src/index.ts';
import { Translator, chooseLanguage, inEnglish, packText, unpackText } from '../../src/internal.ts';

const coins = (count) => text({ one: '{count} coin', other: '{count} coins' }, { count });
const russian = new Translator([
  {
    language: 'ru',
    entries: [
      ['{count} coins', { one: '{count} монета', few: '{count} монеты', many: '{count} монет' }],
      ['Sword', 'Меч'],
    ],
  },
  { language: 'en', entries: [['{count} keys', { one: 'a key', other: '{count} keys' }]] },
]);

describe('a text', () => {
  it("takes its language's plural forms and way of writing numbers", () => {
    expect([21, 3, 10000].map((count) => russian.say(coins(count)))).toEqual([
      '21 монета',
      '3 монеты',
      '10\u00a0000 монет',
    ]);
    expect([1, 21].map((count) => inEnglish(coins(count)))).toEqual(['1 coin', '21 coins']);
  });

  it('follows the English rules for a plural that falls back to English', () => {
    expect(russian.say(text({ one: '{count} key', other: '{count} keys' }, { count: 21 }))).toBe('21 keys');
    expect(russian.say(text({ one: '{count} gem', other: '{count} gems' }, { count: 21 }))).toBe('21 gems');
  });

  it('translates a value that is a text, and never reads a string as a key or a placeholder', () => {
    const values = { a: text('Sword'), b: 'Sword', c: '{a} $& <b>' };
    expect(russian.say(text('{a} {b} {c}', values))).toBe('Меч Sword {a} $& <b>');
  });

  it.each(['constructor', '__proto__', '{constructor} {__proto__} {toString}'])(
    'leaves %s as it is',
    (english) => {
      expect(russian.say(text(english, {}))).toBe(english);
    },
  );

  it('sets names and untranslated English apart in a language that runs from right to left', () => {
    const hebrew = new Translator([{ language: 'he', entries: [['Hi {name}', 'היי {name}']] }]);
    expect(hebrew.say(text('Hi {name}', { name: 'Ann' }))).toBe('היי \u2068Ann\u2069');
    expect(hebrew.say(text('1 here'))).toBe('\u20681 here\u2069');
  });
});

describe('a refusal', () => {
  it('has its English as its message, and keeps its cause out of its text', () => {
    const refusal = new Refusal('It costs {price}.', { price: coins(2), cause: 'a secret' });
    expect(refusal).toMatchObject({ message: 'It costs 2 coins.', cause: 'a secret' });
    expect(packText(refusal.text)).not.toContain('secret');
  });

  it.each([
    text('No.'),
    text('No {x}.'),
    coins(2),
    text('Said:\n{"english":"Yes."}'),
    text('{a}', { a: '\n{}' }),
  ])('crosses the wire whole: $english', (said) => expect(unpackText(packText(said))).toEqual(said));
});

it.each([
  [['es-MX', 'en'], 'es'],
  [['es-AR'], 'es-AR'],
  [['pt'], 'pt-BR'],
  [['zh-CN'], 'zh'],
  [['zh-HK'], 'zh-TW'],
  [['de', 'EN-gb', 'es'], 'en'],
  [['*', '', 'x_', 'de'], 'fr'],
])('a browser that asks for %j gets %s', (wanted, chosen) => {
  const offered = ['en', 'es-AR', 'es', 'fr', 'pt-BR', 'zh', 'zh-TW'];
  expect(chooseLanguage(wanted, { offered, default: 'fr' })).toBe(chosen);
});
