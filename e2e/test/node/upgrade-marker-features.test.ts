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

function addedTo(path: string, code: string, base = new Map()): string[] {
  const project = mkdtempSync(join(tmpdir(), 'tidewake-upgrade-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  writeFiles(project, [[`game/features/${path}`, Buffer.from(code)]]);
  return chooseFeatures(project, base, next).added;
}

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

it('does not bring back those that a game has had and deleted', () => {
  expect(addedTo('own/shared.ts', '', next)).toEqual([]);
});
