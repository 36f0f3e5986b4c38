import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { requiredBy } from '../new/choose-features.ts';
import { writeFiles, type Files } from '../new/files.ts';
import { PLAIN, STARTERS, readOwnFiles } from '../new/starters.ts';
import { featuresIn, readTemplate, withFeatures } from '../new/template.ts';
import { ROOT } from '../run.js';
import { lineAt, type Page } from './pages.ts';

const FILE_BLOCK =
  /^```tsx?\r?\n\/\/ ((?:game\/features|apps\/client\/src|scripts\/make)\/\S+)\r?\n([^]*?)^```/gm;

/** The blocks that start with a file's path. Blank lines give each the line numbers of its page. */
function filesOf(page: Page): { path: string; code: string }[] {
  return [...page.text.matchAll(FILE_BLOCK)].map(({ 1: path = '', 2: code = '', index }) => ({
    path,
    code: '\n'.repeat(lineAt(page, index) + 1) + code,
  }));
}

/** The project that a page's reader has: its starter, and the features that its code imports but does not write. */
function projectFor(page: Page, pasted: Files): Files {
  const starter = STARTERS.find(({ folder }) => page.path.startsWith(`${folder}/`)) ?? PLAIN;
  const [own, { files }] = [readOwnFiles(ROOT, starter), readTemplate(ROOT, starter)];
  const imported = [...[...pasted.values()].join().matchAll(/from '(?:\.\.\/)+([\w-]+)\//g)]
    .map(([, name = '']) => name)
    .filter((name) => !featuresIn(pasted).has(name));
  // The loop also visits the names that it adds.
  const names = new Set([...featuresIn(own), ...starter.borrows, ...imported]);
  for (const name of names) for (const required of requiredBy(name, files)) names.add(required);
  const code = [...withFeatures(files, [...names])].filter(([path]) => !path.startsWith('vendor/'));
  return new Map([...own, ...code].filter(([path]) => !path.includes('/test/')));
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
    const pasted = new Map(files.map(({ path, code }) => [path, Buffer.from(code)]));
    writeFiles(project, [...projectFor(page, pasted), ...pasted]);
    symlinkSync(join(ROOT, 'node_modules'), join(project, 'node_modules'), 'junction');
    // A project's own check leaves its scripts out.
    const config = { extends: './tsconfig.json', include: ['apps/*/src', 'game', ...paths] };
    writeFiles(project, [['tsconfig.page.json', Buffer.from(JSON.stringify(config))]]);
    const tests = paths.filter((path) => /\.test\.tsx?$/.test(path));
    console.log(`${page.path}: ${files.length} files, ${tests.length} of them with tests`);
    return [
      ...run('node_modules/typescript/bin/tsc', '-p', 'tsconfig.page.json'),
      ...run('node_modules/@tidewake/tools/bin.js', 'imports'),
      ...(tests.length > 0
        ? run('node_modules/vitest/vitest.mjs', 'run', '--configLoader=native', ...tests)
        : []),
    ];
  } finally {
    rmSync(project, { recursive: true, force: true });
  }
}
