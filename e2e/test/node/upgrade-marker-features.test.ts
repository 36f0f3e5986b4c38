import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { chooseFeatures } from '../../../scripts/new/choose-features.ts';
import { readFiles, writeFiles } from '../../../scripts/new/files.ts';
import { MARKER_FEATURES } from '../../../scripts/new/starters.ts';
import { ROOT } from '../../../scripts/run.js';

const next = readFiles(
  ROOT,
  MARKER_FEATURES.map((name) => `game/features/${name}`),
);

function projectWith(path: string, code: string): string {
  const project = mkdtempSync(join(tmpdir(), 'tidewake-upgrade-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  writeFiles(project, [[`game/features/${path}`, Buffer.from(code)]]);
  return project;
}

const addedTo = (path: string, code: string, base = new Map()): string[] =>
  chooseFeatures(projectWith(path, code), base, next).added;

it.each([
  [
    'own/client.ts',
    "actions: { leap: { keyboard: ['KeyG'], pad: [] } }",
    ['use', 'levers', 'plates', 'pads'],
  ],
  ['own/shared.ts', 'markers: { lever: {}, pad }', ['use', 'plates']],
  ['own/client.ts', "actions: { use: { title: 'Use' } }", ['plates', 'pads']],
  ['use/shared.ts', "defineFeature({ name: 'use' })", ['plates', 'pads']],
])('brings the marker features whose names are free in a game with %s: %s', (path, code, added) => {
  expect(addedTo(path, code)).toEqual(added);
});

it.each([
  ['own/shared.ts', '', ['levers', 'use', 'plates', 'pads'], []],
  ['own/shared.ts', 'markers: { lever: {} }', ['plates', 'use', 'pads'], [/"levers".*own.*marker "lever"/]],
  ['own/client.ts', 'actions: { use: {} }', ['plates', 'pads'], [/"levers".*own.*action "use"/]],
  ['plates/shared.ts', '// Dishes', ['levers', 'use', 'pads'], [/"plates".*of your own/]],
  ['use/shared.ts', '// Potions', ['plates', 'pads'], [/"levers".*"use".*of your own/]],
])('lists what the cave requires and cannot have in a game with %s: %s', (path, code, added, conflicts) => {
  const project = projectWith(path, code);
  const base = new Map([['game/features/cave/shared.ts', Buffer.from('// The cave')]]);
  writeFiles(project, base);
  const contract = ['levers', 'plates'].map((name) => `import { ${name} } from '../${name}/shared.ts';`);
  const withCave = new Map(next).set('game/features/cave/shared.ts', Buffer.from(contract.join('\n')));
  expect(chooseFeatures(project, base, withCave)).toMatchObject({
    added,
    conflicts: conflicts.map((pattern) => expect.stringMatching(pattern)),
  });
});

it('does not bring back those that a game has had and deleted', () => {
  expect(addedTo('own/shared.ts', '', next)).toEqual([]);
});
