import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from '@tidewake/schema';
import { Translator } from '@tidewake/schema/internal';
import { describe, expect, it, onTestFinished } from 'vitest';
import {
  addBlanks,
  bundleFor,
  listTextsOfGame,
  loadTexts,
  reportLanguages,
  translatePage,
} from '../../src/data/texts/index.ts';

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'tidewake-texts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'texts'));
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(folder, 'texts', name), isRaw ? content : JSON.stringify(content));
  }
  return folder;
}
const load = (...folders) => loadTexts(folders.map(folderWith));
const say = (texts, language, ...args) =>
  new Translator(bundleFor(texts, [language]).catalogs).say(text(...args));

describe("a language's file", () => {
  const saved = '\ufeff// Português\r\n{\r\n  "Yes": "Não", /* ! */\r\n}\r\n';
  it.each([
    ['pt_BR.json', Buffer.from(saved)],
    ['pt-br.JSON', Buffer.from(saved)],
    ['pt.json', Buffer.from(saved)],
  ])('loads as people save it: %s', async (name, bytes) => {
    const texts = await load({ [name]: bytes, '._pt.json': 'junk', 'notes.md': '' });
    expect([say(texts, 'pt-BR', 'Yes'), texts.problems]).toEqual(['Não', []]);
  });

  it.each(
    [
      ['es.json', '{ "Yes": ', 'es.json:1:10: syntax error'],
      ['es.json', '[]', 'must hold one object'],
      ['es.json', Buffer.from('{ "Yes": "Sí" }', 'latin1'), 'is not UTF-8'],
      ['es.json', Buffer.from('\ufeff{ "Yes": "Sí" }', 'utf16le'), 'Save it again with the encoding UTF-8'],
      ['old.json', '{ "Yes": "Sí" }', 'old.json is not named for a language'],
      ['es-backup.json', '{ "Yes": "Sí" }', 'es-backup.json is not named for a language'],
      ['es.json', ' '.repeat(2_000_001), 'is larger than 2 MB'],
      ['spanish.json', '{ "Yes": "Sí" }', 'is not named for a language'],
      ['es.json.txt', '{ "Yes": "Sí" }', 'is not named for a language'],
      ['languages.json', '{ "offered": ["es"] }', 'names "es", which has no file'],
      ['languages.json', '{ "deflaut": "es" }', 'deflaut: is not a known key'],
    ].map(([name, content, problem]) => ({ name, content, problem })),
  )('is named and left out: $problem', async ({ name, content, problem }) => {
    const texts = await load({ [name]: content });
    expect([say(texts, 'es', 'Yes'), texts.problems]).toEqual(['Yes', [expect.stringContaining(problem)]]);
  });

  it.each([
    [5, 'must be text'],
    [null, 'must be text'],
    ['{count} {monet}', 'has {monet}'],
    ['монеты', 'lacks {count}'],
    [{ one: '{count}', other: '{count}' }, 'lacks the plural form "few"'],
    [{ one: 'монета', few: '{count}', many: '{count}' }, '"one" that lacks {count}'],
    [{ one: '{count}', few: '', many: '{count}' }, '"few" that is empty'],
    [{ single: '{count}' }, 'has "single"'],
  ])('loses only a broken entry: %j', async (entry, problem) => {
    const texts = await load({ 'ru.json': { '{count} coins': entry, Yes: 'Да' } });
    expect([say(texts, 'ru', '{count} coins', { count: 5 }), say(texts, 'ru', 'Yes')]).toEqual([
      '5 coins',
      'Да',
    ]);
    expect(texts.problems).toEqual([expect.stringContaining(problem)]);
  });

  it('loses only an entry that is nested without end', async () => {
    const texts = await load({
      'es.json': `{ "Yes": "Sí", "No": ${'['.repeat(20_000)}${']'.repeat(20_000)} }`,
    });
    expect([say(texts, 'es', 'Yes'), say(texts, 'es', 'No')]).toEqual(['Sí', 'No']);
    expect(texts.problems[0]).toContain('"No"');
  });

  it('is laid over the built-in one, and falls back on its parent and then on reworded English', async () => {
    const texts = await load(
      {
        'es.json': '{ "A": "es", "B": "es", "C": "es", "__proto__": "es" }',
        'en.json': { C: 'en', D: 'en' },
      },
      { 'es.json': { B: 'own', C: '' }, 'es-MX.json': { A: 'mx' } },
    );
    const said = ['A', 'B', 'C', 'D', 'E', '__proto__'].map((key) => say(texts, 'es-MX', key));
    expect(said).toEqual(['mx', 'own', 'es', 'en', 'E', 'es']);
  });
});

it('gives a browser that matches no language the default one, and everyone the only one', async () => {
  const withSettings = (settings) => load({ 'es.json': { Yes: 'Sí' }, 'languages.json': settings });
  const [byDefault, only] = [await withSettings({ default: 'es' }), await withSettings({ offered: ['es'] })];
  expect([say(byDefault, 'de', 'Yes'), say(byDefault, 'en', 'Yes'), say(only, 'en', 'Yes')]).toEqual([
    'Sí',
    'Yes',
    'Sí',
  ]);
});

it('translates the page as text, also when it has been translated before', async () => {
  const texts = await load({
    'es.json': { 'Cat & dog': 'Gato' },
    'ar.json': { 'Cat & dog': '<b>$&', 'No script': 'لا' },
  });
  const page =
    '<html lang="en"><title>Cat &amp; dog</title><body><noscript><p class="a">\n No\n script</p></noscript></body>';
  expect(translatePage(translatePage(page, bundleFor(texts, ['es'])), bundleFor(texts, ['ar']))).toBe(
    '<html lang="ar" dir="rtl"><title data-text="Cat &amp; dog">&lt;b&gt;$&amp;</title>' +
      '<body><noscript><p class="a" data-text="No script">لا</p></noscript></body>',
  );
});

describe("a game's texts", () => {
  const list = [
    { english: 'Yes' },
    { english: { one: '{count} coin', other: '{count} coins' } },
    { english: 'Pick a hero', part: 'picker' },
    { english: 'Bag', part: 'bag' },
  ];
  const data = {
    world: { entry: 'guest', island: { markers: [{ name: 'door' }] } },
    items: { items: [{ name: 'Sword' }], bodies: [], offeredBodies: [] },
  };
  async function gameWith(files) {
    const folder = folderWith(files);
    const listFile = join(folder, 'list');
    writeFileSync(listFile, JSON.stringify(list));
    return { folder, listFile, data, texts: await loadTexts([folder]) };
  }

  it('are compared with each language, less those of the parts that it is without', async () => {
    const { listFile, texts } = await gameWith({
      'es.json': { Yes: 'Sí', Bag: '', Yse: 'Sí', 'Pick a hero': 'Elige' },
    });
    expect(reportLanguages(texts, await listTextsOfGame(listFile, data)).es).toEqual({
      total: 4,
      lacks: ['Sword', '{count} coins', 'Bag'],
      unused: ['Yse'],
    });
  });

  it('have the names of the bodies in a game of guests, whose own first screen may offer them', async () => {
    const { listFile } = await gameWith({});
    const items = { items: [], bodies: [{ id: 'fox', name: 'Fox' }], offeredBodies: ['fox'] };
    expect((await listTextsOfGame(listFile, { ...data, items })).shown.has('Fox')).toBe(true);
  });

  it('make a new file with a blank for each plural form', async () => {
    const game = await gameWith({});
    await addBlanks('RU', game.listFile, game);
    expect(JSON.parse(readFileSync(join(game.folder, 'texts/ru.json'), 'utf8'))).toEqual({
      Sword: '',
      Yes: '',
      '{count} coins': { one: '', few: '', many: '' },
      Bag: '',
    });
  });

  it("are refused for a country's code, and a file of that name is kept", async () => {
    const work = '{ "Yes": "はい" }';
    const game = await gameWith({ 'jp.json': work });
    await expect(addBlanks('jp', game.listFile, game)).rejects.toThrow('"jp" is not a language\'s code');
    expect(readFileSync(join(game.folder, 'texts/jp.json'), 'utf8')).toBe(work);
  });

  it('go inside the braces of a file that starts with a no-break space', async () => {
    const game = await gameWith({ 'es.json': "\u00A0{ Yes: 'Sí', '{count} coins': '', Bag: '' }" });
    await addBlanks('es', game.listFile, game);
    expect(readFileSync(join(game.folder, 'texts/es.json'), 'utf8')).toMatch(
      /^\u00A0{\n {2}"Sword": "", Yes/,
    );
  });

  it("are added to a file once, and the translator's work is kept", async () => {
    const rest = '\r\n  "Yes": "Sí", // ¡Sí!\r\n  "{count} coins": 5, "Bag": ""\r\n}';
    const game = await gameWith({ 'es.json': `// { }\r\n{${rest}` });
    for (let run = 0; run < 2; run++) await addBlanks('es', game.listFile, game);
    expect(readFileSync(join(game.folder, 'texts/es.json'), 'utf8')).toBe(
      `// { }\r\n{\r\n  "Sword": "",${rest}`,
    );
  });
});
