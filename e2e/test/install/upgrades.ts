import { createHash } from 'node:crypto';
import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { readFiles, UPGRADE_FOLDER, writeFiles } from '../../../scripts/new/files.ts';
import { hasCommit } from '../../../scripts/new/git.ts';
import { FIRST_RELEASE } from '../../../scripts/new/template.ts';
import { ROOT } from '../../src/index.ts';
import { expectTwoSeeEachOtherRun } from './playing.ts';
import type { Sandbox } from './sandbox.ts';
import { followTutorial } from './tutorial.ts';

/** One project goes through these in order. It never has a git history. */
export function describeUpgrades({ repository: clone, folder, run, serve, refusal, kill }: Sandbox): void {
  describe('a project of the first release, with every feature and an edit', () => {
    const game = folder('old game');
    const read = (path: string) => readFileSync(join(game, path), 'utf8');
    const [EDITED, EDIT] = ['game/features/combat/server.ts', 'export const myRule = 1;\n'];
    const fetchRelease = (into: string) =>
      run(into, 'git', 'fetch', '--depth=1', pathToFileURL(ROOT).href, FIRST_RELEASE);

    const hashes = (path = '.') =>
      Object.fromEntries(
        [...readFiles(game, [path])]
          .filter(([name]) => !name.startsWith(UPGRADE_FOLDER))
          .map(([name, content]) => [name, createHash('sha1').update(content).digest('hex')]),
      );

    beforeAll(() => {
      if (!hasCommit(ROOT, FIRST_RELEASE))
        throw new Error(
          `These tests need commit ${FIRST_RELEASE}, which this clone lacks. Run: git fetch --unshallow`,
        );
      const [release, npm] = [folder('release'), folder('npm 10')];
      run(release, 'git', 'init');
      fetchRelease(release);
      run(release, 'git', 'checkout', FIRST_RELEASE);
      // That release's `new` cannot read what npm 12 prints.
      run(npm, 'npm', 'install', '--prefix=.', 'npm@10');
      const features = readdirSync(join(release, 'game/features'));
      run(release, join(npm, 'node_modules/.bin/npm'), 'run', 'new', game, ...features);
      followTutorial(game, readFileSync(join(release, 'docs/make-it-your-game.md'), 'utf8'));
      appendFileSync(join(game, EDITED), EDIT);
    });

    it("is not touched by a clone that lacks that release's commit", () => {
      const before = hashes();
      expect(refusal('upgrade', game)).toMatch(/^.*git fetch --unshallow.*\n$/);
      expect(hashes()).toEqual(before);
    });

    it('is upgraded by a second run after a kill, and passes its checks and tests', async () => {
      fetchRelease(clone);
      const data = () =>
        Object.entries(hashes('assets/data')).filter(([path]) => !path.endsWith('.schema.json'));
      const [dataBefore, schemaBefore] = [data(), read('assets/data/world.schema.json')];
      const engineFolder = () => statSync(join(game, 'node_modules/@tidewake')).mtimeMs;
      const untouched = engineFolder();
      await kill(() => engineFolder() !== untouched, 'upgrade', game);
      expect(run(clone, 'npm', 'run', 'upgrade', game)).toContain('was cut short');

      expect(read(EDITED)).toBe(readFileSync(join(clone, EDITED), 'utf8') + EDIT);
      expect(read('Dockerfile')).toContain('docker-entrypoint.sh');
      expect(read('vendor/tidewake/docs/upgrading.md')).toContain('npm run upgrade');
      expect(data()).toEqual(dataBefore);
      expect(existsSync(join(game, 'game/features/groups'))).toBe(false);
      expect(readdirSync(join(game, 'game/features'))).toEqual(
        expect.arrayContaining(['levers', 'pads', 'plates', 'use']),
      );
      expect(read('assets/data/world.schema.json')).not.toBe(schemaBefore);
      run(game, 'npm', 'run', 'check');
      expect(run(game, 'npm', 'test', '--', '--reporter=verbose')).toContain(
        'takes a hero home only for its price',
      );
    });

    it('stays as it was when the install fails', () => {
      appendFileSync(join(clone, 'packages/server-core/src/launch.ts'), "console.error('a later fix');\n");
      const manifest = read('package.json');
      onTestFinished(() => writeFileSync(join(game, 'package.json'), manifest));
      writeFileSync(
        join(game, 'package.json'),
        manifest.replace('"libsql"', '"lost": "file:lost.tgz", "libsql"'),
      );
      const before = hashes();
      expect(refusal('upgrade', game)).toMatch(/lost\.tgz[^]*as it was/);
      expect(hashes()).toEqual(before);
    });

    it('takes a later engine with a conflict and a deleted feature, and can go back', async () => {
      const conflicting = 'game/features/combat/test/combat.test.ts';
      appendFileSync(join(game, conflicting), '// mine\n');
      appendFileSync(join(clone, conflicting), '// theirs\n');
      rmSync(join(game, 'game/features/chat'), { recursive: true });
      writeFiles(clone, [['game/features/chat/later.ts', Buffer.from('export {};\n')]]);
      const before = hashes();

      expect(refusal('upgrade', game)).toMatch(`Settle these conflicts:\n  ${conflicting}:`);
      expect(read(conflicting)).toMatch(/<{7} your game\n\/\/ mine\n[^]*\/\/ theirs\n>{7} Tidewake\n$/);
      expect(existsSync(join(game, 'game/features/chat'))).toBe(false);
      expect(refusal('upgrade', game)).toMatch(`still marked in:\n  ${conflicting}\n`);

      const { url, program, interrupt } = await serve(game, 'npm', 'start', '--', '--port=0');
      await expectTwoSeeEachOtherRun(url);
      expect(program.output).toContain('a later fix');
      await interrupt();

      run(clone, 'npm', 'run', 'upgrade:undo', game);
      for (const made of ['apps/server/dist', 'apps/client/dist', '.tidewake'])
        rmSync(join(game, made), { recursive: true });
      expect(hashes()).toEqual(before);
      const engine = readFiles(game, ['node_modules/@tidewake/server-core/dist']);
      expect([...engine.values()].some((content) => content.includes('a later fix'))).toBe(false);
    });
  });
}
