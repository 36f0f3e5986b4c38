import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { STARTER_FEATURES } from '../new/template.ts';
import { ROOT } from '../run.js';
import { lineAt, type Page } from './pages.ts';

const FILE_BLOCK = /^```tsx?\r?\n\/\/ ((?:game\/features|apps\/client\/src)\/\S+)\r?\n([^]*?)^```/gm;

/** The blocks that start with a file's path. Blank lines give each the line numbers of its page. */
function filesOf(page: Page): { path: string; code: string }[] {
  return [...page.text.matchAll(FILE_BLOCK)].map(({ 1: path = '', 2: code = '', index }) => ({
    path,
    code: '\n'.repeat(lineAt(page, index) + 1) + code,
  }));
}

/**
 * Pastes a page's files into a copy of the starter. There it checks their types and imports, and runs their tests.
 * The copy borrows this repository's `node_modules`, so nothing is packed or installed.
 */
export function checkCode(page: Page): string[] {
  const files = filesOf(page);
  if (files.length === 0) return [];
  const paths = files.map(({ path }) => path);
  const repeated = paths.find((path, index) => paths.indexOf(path) !== index);
  if (repeated) return [`${page.path}: two blocks are ${repeated}`];

  const project = mkdtempSync(join(tmpdir(), 'tidewake-docs-'));
  function run(program: string, ...args: string[]): string[] {
    const { status, stdout, stderr } = spawnSync(process.execPath, [...process.execArgv, program, ...args], {
      cwd: project,
      encoding: 'utf8',
    });
    return status === 0 ? [] : [`${page.path}, by its own line numbers:\n${stdout}${stderr}`];
  }

  try {
    cpSync(join(ROOT, 'starter'), project, {
      recursive: true,
      filter: (path) => basename(path) !== 'node_modules',
    });
    for (const folder of STARTER_FEATURES.map((name) => `game/features/${name}`))
      cpSync(join(ROOT, folder), join(project, folder), {
        recursive: true,
        filter: (path) => basename(path) !== 'test',
      });
    symlinkSync(join(ROOT, 'node_modules'), join(project, 'node_modules'), 'junction');
    for (const { path, code } of files) {
      mkdirSync(dirname(join(project, path)), { recursive: true });
      writeFileSync(join(project, path), code);
    }
    const tests = paths.filter((path) => /\.test\.tsx?$/.test(path));
    console.log(`${page.path}: ${files.length} files, ${tests.length} of them with tests`);
    return [
      ...run('node_modules/typescript/bin/tsc'),
      ...run('node_modules/@tidewake/tools/bin.js', 'imports'),
      ...(tests.length > 0
        ? run('node_modules/vitest/vitest.mjs', 'run', '--configLoader=native', ...tests)
        : []),
    ];
  } finally {
    rmSync(project, { recursive: true, force: true });
  }
}
