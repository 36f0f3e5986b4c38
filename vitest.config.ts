// `npm test`: all workspaces' tests in one pool of workers, so that those which wait leave the CPU to those which compute.
import { readFileSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, posix, sep } from 'node:path';
import { defineConfig, type TestUserConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import base from './packages/tools/src/vitest.ts';
import { FRESH_MODULES, SHARED_MODULES } from './packages/tools/test/shared-modules.ts';
import { BORROWED_FEATURES, linkParty } from './scripts/link-party.js';

linkParty();

const ROOT = import.meta.dirname;
const TESTS = '*.test.{ts,tsx}';
const CLIENT_TESTS = `packages/client-core/test/**/${TESTS}`;

/** A mock would stay in place for the worker's next file, so a package's file that makes one gets a process of its own. */
const mocking = readdirSync(join(ROOT, 'packages'), { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.test\.tsx?$/.test(name) && !name.includes('node_modules'))
  .map((name) => posix.join('packages', ...name.split(sep)))
  .filter((file) => /\bvi\.(mock|doMock)\(/.test(readFileSync(join(ROOT, file), 'utf8')));

/** The tests that play whole games are the longest, so they start first, and short ones fill the gaps at the end. */
class GamesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rankOf = ({ moduleId }: TestSpecification) =>
      ['packages/tools', 'game', 'e2e'].findIndex((folder) =>
        join(moduleId).startsWith(join(ROOT, folder, sep)),
      );
    return (await super.sort(files)).toSorted((a, b) => rankOf(b) - rankOf(a));
  }
}

const project = (name: string, test: TestUserConfig) => ({
  ...base,
  // Two cores need five workers to stay busy, since a test of a real server spends half of its time waiting.
  test: { ...base.test, name, maxWorkers: Math.max(5, availableParallelism()), ...test },
});

export default defineConfig({
  test: {
    sequence: { sequencer: GamesFirst },
    projects: [
      project('all', {
        ...SHARED_MODULES,
        include: [
          `e2e/test/{node,timing}/**/${TESTS}`,
          `game/features/*/test/{,node/,timing/}${TESTS}`,
          `{packages/*,bench}/test/**/${TESTS}`,
        ],
        exclude: [CLIENT_TESTS, ...mocking],
        globalSetup: ['e2e/src/global-setup.ts'],
      }),
      project('party', {
        ...SHARED_MODULES,
        include: [`starters/party/game/features/*/test/${TESTS}`],
        exclude: BORROWED_FEATURES.map((name) => `**/features/${name}/**`),
        setupFiles: ['scripts/enter-party.js', ...[SHARED_MODULES.setupFiles ?? []].flat()],
      }),
      project('client', { ...FRESH_MODULES, include: [CLIENT_TESTS], exclude: mocking }),
      project('mocking', { include: mocking }),
    ],
  },
});
