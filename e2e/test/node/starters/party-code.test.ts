// People read the party starter as the model for their own game, so it must get by on the engine's public names.
import { describe, expect, it } from 'vitest';
import { readFiles } from '../../../../scripts/new/files.ts';
import { PARTY, readOwnFiles } from '../../../../scripts/new/starters.ts';
import { ROOT } from '../../../../scripts/run.js';
import { classesIn, shortcutsInCode, shortcutsInStyles } from './shortcuts.ts';

const borrowed = PARTY.borrows.map((name) => `game/features/${name}`);
const engineClasses = new Set(
  [...readFiles(ROOT, ['packages/client-core/src', ...borrowed])].flatMap(([path, content]) =>
    path.endsWith('.css') ? classesIn(content.toString()) : [],
  ),
);

it('finds no shortcut in the party starter', () => {
  const files = [...readOwnFiles(ROOT, PARTY)];
  expect(files.map(([path]) => path)).toContain('apps/client/src/main.ts');
  const shortcuts = files.flatMap(([path, content]) => {
    if (path.endsWith('.css')) return shortcutsInStyles(path, content.toString(), engineClasses);
    const importsOnly = /^scripts\/|\/test\//.test(path);
    return /\.[jt]sx?$/.test(path) ? shortcutsInCode(path, content.toString(), { importsOnly }) : [];
  });
  expect(shortcuts).toEqual([]);
});

describe('the search', () => {
  it.each([
    'const a = b as C;',
    'const a = <C>b;',
    'b!.c();',
    'let a: any;',
    '// @ts-expect-error',
    "import { a } from '@tidewake/sim/internal';",
    "await import('../../packages/sim/src/index.ts');",
    "import { Callbacks } from '@colyseus/schema';",
    "export * from '@colyseus/sdk';",
    'context.connection.room.send(1);',
    'const { room } = connection;',
    "player['client'].leave();",
    "document.querySelector('.hud');",
  ])('finds %s', (code) => expect(shortcutsInCode('a.ts', code)).toHaveLength(1));

  it.each(['.name-tag', '.jelly .name-tag', '#app .jelly', 'button', '[role=dialog]', '.jelly, h1'])(
    'finds the selector %s',
    (selector) =>
      expect(
        shortcutsInStyles('a.css', `@media (width < 1px) { ${selector} { top: 0 } }`, engineClasses),
      ).toHaveLength(1),
  );
});
