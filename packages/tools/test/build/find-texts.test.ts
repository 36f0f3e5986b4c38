import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Visitor, parseSync } from 'vite';
import { expect, it } from 'vitest';
import { sourceFiles, textsInSource } from '../../src/build/find-texts.ts';
import { ROOT } from '../../src/project.ts';

it("finds each way to write a text, and none in a comment or a developer's command", () => {
  const source = `
    // t('Comment')
    realm.commands.set('go', { run() { throw new Refusal('Command'); } });
    class Full extends Refusal { constructor() { super('It\\'s full'); } }
    const action = { title: 'Wave', id: 'wave' };
    realm.notify(player, text({ one: 'a coin', other: '{count} coins' }, { count }));
    const view = <p title={t(isOn ? "On" : \`Off\`)}>{t(item.name)}</p>;`;
  expect(textsInSource('a.tsx', source, true)).toEqual([
    "It's full",
    'Wave',
    { one: 'a coin', other: '{count} coins' },
    'On',
    'Off',
  ]);
});

const DEVELOPERS_ONLY = /^(dev|fitting|level-view|tuning)\//;
/** A command line flag, the demo's logo, and how a hero code begins. */
const SAME_IN_ANY_LANGUAGE = /^(--\w+|Tidewake|tidewake-…)$/;
const WORDED_ATTRIBUTES = ['alt', 'aria-label', 'label', 'placeholder', 'title'];

/** Words between tags, in an attribute that is read out, or in a toast. */
function bareWordsIn(path: string, source: string): string[] {
  const found: string[] = [];
  const addWritten = (node?: { value?: string; quasis?: { value: { raw: string } }[] }) =>
    found.push(node?.quasis?.map(({ value }) => value.raw).join('') ?? node?.value);
  new Visitor({
    JSXText: addWritten,
    JSXAttribute: ({ name, value }) =>
      WORDED_ATTRIBUTES.includes(name.name) && addWritten(value.expression ?? value),
    CallExpression: (call) => call.callee.name === 'toast' && addWritten(call.arguments[0]),
  }).visit(parseSync(path, source).program);
  return found.filter(
    (words) => typeof words === 'string' && /\p{L}{2}/u.test(words) && !SAME_IN_ANY_LANGUAGE.test(words),
  );
}

it('leaves no words on the page that cannot be translated', () => {
  expect(bareWordsIn('a.tsx', 'toast(`Hi ${a}`); <p title="Tip">Go {t("Yes")}</p>')).toEqual([
    'Hi ',
    'Tip',
    'Go ',
  ]);
  const bare = ['packages/client-core/src', 'game/features', 'starter/game', 'apps/client/src'].flatMap(
    (folder) =>
      sourceFiles(join(ROOT, folder))
        .filter((file) => !DEVELOPERS_ONLY.test(file))
        .flatMap((file) => {
          const source = readFileSync(join(ROOT, folder, file), 'utf8');
          const words = file.endsWith('x') || source.includes('toast(') ? bareWordsIn(file, source) : [];
          return words.map((each) => `${folder}/${file}: ${each.trim()}`);
        }),
  );
  expect(bare).toEqual([]);
});
