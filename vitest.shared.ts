import { defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';

/** Tests import the other workspaces' sources, so they never run against a stale build. */
export default defineConfig({
  ssr: {
    resolve: {
      conditions: ['@tidewake/source', ...defaultServerConditions.filter((name) => name !== 'module')],
    },
  },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
