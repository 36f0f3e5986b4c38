/// <reference types="node" />
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';

const ROOT = join(import.meta.dirname, '../../../..');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const sheetsIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.css'))
    .map((path) => ({ name: basename(path), css: read(join(folder, path)) }));
const namesIn = (css: string, pattern: RegExp) => [...css.matchAll(pattern)].map(([, name]) => name);

const engine = sheetsIn('packages/client-core/src');
const variables = namesIn(read('packages/client-core/src/ui/variables.css'), /(--[\w-]+):/g);

it("keeps the engine's rules in a layer, so that any theme wins", () => {
  const unlayered = engine.filter(({ css }) =>
    css.replaceAll(/^@layer tidewake \{.*?^\}/gms, '').includes('{'),
  );
  expect(unlayered.map(({ name }) => name)).toEqual(['tuning.css']);
});

it("needs none of the demo's theme, in the engine or in a feature", () => {
  const themeOnly = namesIn(
    /:root \{.*?\}/s.exec(read('apps/client/src/theme.css'))[0],
    /(--[\w-]+):/g,
  ).filter((name) => !variables.includes(name));
  const used = [...engine, ...sheetsIn('game/features')].flatMap(({ css }) =>
    namesIn(css, /var\((--[\w-]+)/g),
  );
  const isMissing = (name: string) =>
    themeOnly.includes(name) || (name.startsWith('--color-') && !variables.includes(name));
  expect(used.filter(isMissing)).toEqual([]);
});

it('documents every variable', () => {
  const page = read('docs/own-look.md');
  expect(variables.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
