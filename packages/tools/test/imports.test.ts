import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { checkImports } from '../src/imports/check-imports.ts';
import { scratchFolder } from '../src/servers/index.ts';

const feature = (name: string, requires = '') =>
  `export const ${name} = { name: '${name}', requires: [${requires}], configOf() {} };`;

function check(files: Record<string, string>): Promise<string[]> {
  const root = scratchFolder();
  const all = {
    'game/features/low/shared.ts': feature('low'),
    'game/features/high/shared.ts': `import { low } from '../low/shared.ts';\n${feature('high', 'low')}`,
    ...files,
  };
  for (const [file, text] of Object.entries(all)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  return checkImports(root);
}

const importing = (specifier: string) =>
  `// A first line.\n${'import'} type {\n  Thing,\n} from '${specifier}';`;

it.each([
  ['game/features/high/server.ts', '../low/server.ts'],
  ['game/features/high/client/hud.tsx', '../../low/shared/rules.ts'],
  ['game/features/high/test/a.test.ts', '../../low/client.ts'],
  ['game/features/low/server/tables.ts', 'kysely'],
  ['packages/one/src/top/a.ts', '../bottom/b.ts'],
])('lets %s import %s', async (file, specifier) => {
  expect(await check({ [file]: importing(specifier) })).toEqual([]);
});

it.each([
  ['game/features/low/server.ts', '../high/shared.ts', 'not among its "requires"'],
  ['game/features/low/client.tsx', './server.ts', 'client part cannot import a server part'],
  ['game/features/low/rules.ts', './server/secret.ts', 'shared part cannot import a server part'],
  ['game/features/low/client.tsx', '@tidewake/server-core', 'client part cannot import'],
  ['game/features/low/server.ts', 'three', 'server part cannot import'],
  ['game/features/low/server.ts', '@tidewake/sim/internal', 'server part cannot import'],
  ['game/features/low/rules.ts', '@tidewake/schema/internal/hero-code', 'shared part cannot import'],
  ['game/features/low/server.ts', '../../../packages/one/src/a.ts', 'by its package names'],
  ['packages/one/src/a.ts', '../../../game/features/low/shared.ts', 'only its own files'],
  ['packages/one/test/a.test.ts', '../../../assets/data/world.json', 'nothing of the game'],
])('stops %s from importing %s', async (file, specifier, problem) => {
  const problems = await check({ [file]: importing(specifier) });
  expect(problems).toEqual([expect.stringContaining(problem)]);
  expect(problems[0]).toContain(`${file}:2: `);
});

it('finds a circle of folders, though no file is in one', async () => {
  const problems = await check({
    'packages/one/src/left/a.ts': importing('../right/b.ts'),
    'packages/one/src/right/c.ts': importing('../left/d.ts'),
  });
  expect(problems).toEqual([expect.stringContaining('left → right → left')]);
});
