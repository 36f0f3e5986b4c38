import { defineConfig } from 'vitest/config';
import { SHARED_MODULES } from '../packages/tools/test/shared-modules.ts';
import shared from '../vitest.shared.ts';

const suite = (name: string, timeoutSeconds: number, builds = true) => ({
  ...shared,
  test: {
    name,
    ...(['node', 'timing'].includes(name) && SHARED_MODULES),
    include: [`test/${name}/**/*.test.ts`, `../game/features/*/test/${name}/*.test.ts`],
    globalSetup: builds ? ['src/global-setup.ts'] : [],
    // The node tests mostly wait. In the other suites, a second file would starve the first of CPU.
    maxWorkers: name === 'node' ? 4 : 1,
    sequence: { groupOrder: Number(name !== 'node') },
    testTimeout: timeoutSeconds * 1000,
    hookTimeout: timeoutSeconds * 1000,
    expect: { poll: { timeout: 30_000 } },
  },
});

export default defineConfig({
  test: {
    projects: [
      suite('node', 120),
      suite('timing', 120, false),
      suite('browser', 180),
      suite('firefox', 180),
      suite('cluster', 180),
      suite('install', 600, false),
    ],
  },
});
