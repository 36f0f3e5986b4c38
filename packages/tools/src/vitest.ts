import { defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';
import { runFolder } from './servers/run-folder.ts';

// Made here, so that every test file shares it and it goes when the run ends.
runFolder();

/** Runs the tests in the features' folders, but for those that need a browser or a cluster. */
export default defineConfig({
  ssr: {
    resolve: {
      conditions: ['@tidewake/source', ...defaultServerConditions.filter((name) => name !== 'module')],
    },
  },
  test: {
    include: ['**/features/*/test/*.test.{ts,tsx}'],
    // The engine imports the features' TypeScript, and style sheets, which Node cannot do by itself.
    server: { deps: { inline: [/@tidewake\//] } },
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
