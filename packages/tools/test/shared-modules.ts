import { join } from 'node:path';

/** Vitest options that let a worker's test files share their modules. Loading the server anew for each takes longer than its tests. */
export const SHARED_MODULES = { isolate: false, setupFiles: [join(import.meta.dirname, 'new-file.ts')] };
