import { join } from 'node:path';

const setupFile = (name: string) => join(import.meta.dirname, name);

/** Vitest options that let a worker's test files share their modules. Loading the server anew for each takes longer than its tests. */
export const SHARED_MODULES = { isolate: false, setupFiles: [setupFile('new-file.ts')] };

/** For code that keeps state in its modules, as a page does. Each file gets our own modules anew, and shares the libraries. */
export const FRESH_MODULES = {
  isolate: false,
  setupFiles: [setupFile('fresh-modules.ts'), setupFile('new-file.ts')],
};
