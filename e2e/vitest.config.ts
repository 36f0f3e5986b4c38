import { defineConfig } from 'vitest/config';
import shared from '../vitest.shared.ts';

const suite = (name: string, timeoutSeconds: number, builds = true) => ({
  ...shared,
  test: {
    name,
    include: [`test/${name}/**/*.test.ts`],
    globalSetup: builds ? ['src/global-setup.ts'] : [],
    testTimeout: timeoutSeconds * 1000,
    hookTimeout: timeoutSeconds * 1000,
    expect: { poll: { timeout: 30_000 } },
  },
});

export default defineConfig({
  test: {
    // These tests run real processes in real time, and a second file would starve them of CPU.
    fileParallelism: false,
    projects: [
      suite('node', 120),
      suite('browser', 180),
      suite('cluster', 180),
      suite('install', 600, false),
    ],
  },
});
