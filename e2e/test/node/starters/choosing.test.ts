import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { writeFiles } from '../../../../scripts/new/files.ts';
import { readPristine } from '../../../../scripts/new/pristine.ts';
import { readArguments } from '../../../../scripts/new/read-arguments.ts';
import { PARTY, PLAIN } from '../../../../scripts/new/starters.ts';
import { featureOf, readTemplate, starterOf } from '../../../../scripts/new/template.ts';
import { ROOT } from '../../../../scripts/run.js';

describe('npm run new', () => {
  it.each([
    ['../g chat --from party', undefined],
    ['--from=party ../g chat', undefined],
    // What is left of the same when npm has taken the flag.
    ['../g party chat', 'true'],
    ['party ../g chat', 'true'],
    ['../g chat', 'party'],
  ])('reads "%s" with npm\'s own --from at %s', (line, npmFrom) => {
    expect(readArguments(line.split(' '), npmFrom)).toEqual({
      folder: '../g',
      starter: PARTY,
      wanted: ['chat'],
    });
  });

  it.each([
    ['../g --from partu', undefined, 'There is no starter "partu". The choices are plain, party.'],
    ['../g partu', 'true', 'There is no starter "partu".'],
    ['../g --form party', undefined, 'There is no flag "form".'],
    ['../g --from', undefined, 'Say where'],
    ['../g', 'true', 'Say where'],
    ['--from party', undefined, 'Say where'],
  ])('refuses "%s" with npm\'s own --from at %s', (line, npmFrom, reason) => {
    expect(() => readArguments(line.split(' '), npmFrom)).toThrow(reason);
  });
});

describe('a template', () => {
  const [plain, party] = [readTemplate(ROOT, PLAIN), readTemplate(ROOT, PARTY)];

  it('knows its starter, and has only features of the other', () => {
    expect([starterOf(plain), starterOf(party)]).toEqual([PLAIN, PARTY]);
    const extra = [...party.files.keys()].filter((path) => !plain.files.has(path));
    expect(extra).toContain('scripts/make/main.ts');
    expect(
      extra.filter((path) => featureOf(path) || !/^(scripts\/make|apps\/client\/src)\//.test(path)),
    ).toEqual([]);
    expect(String(plain.files.get('README.md'))).toMatch(/^# My game/);
  });

  it('is not taken to be the first release where a party project has lost its own', () => {
    const project = mkdtempSync(join(tmpdir(), 'tidewake-party-'));
    onTestFinished(() => rmSync(project, { recursive: true }));
    writeFiles(project, [['package.json', party.files.get('package.json')]]);
    expect(() => readPristine(project, ROOT)).toThrow('has lost vendor/pristine.json.gz');
  });
});
