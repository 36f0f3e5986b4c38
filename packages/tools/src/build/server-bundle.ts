import type { BuildOptions } from 'esbuild';
import { ROOT } from '../project.ts';
import { featureGlob } from './feature-glob.ts';

/**
 * How esbuild makes the server into a folder that needs only `libsql` and `draco3dgltf` beside it.
 * @param only the features to take, if not all
 */
export function serverBundle(outdir: string, only?: readonly string[]): BuildOptions {
  return {
    absWorkingDir: ROOT,
    // SQLite and the baking of navigation run in worker threads, whose files must lie beside the bundle.
    entryPoints: {
      main: './apps/server/src/main.ts',
      'bake-thread': '@tidewake/server-core/internal/bake-thread',
      'sqlite-thread': '@tidewake/server-core/internal/sqlite-thread',
    },
    plugins: [featureGlob(only)],
    outdir,
    bundle: true,
    // What is imported lazily, such as Postgres and Redis, stays unloaded until it is wanted.
    splitting: true,
    // V8 keeps the source in memory, at two bytes a character if one comment is not Latin-1. Names stay as they are.
    minifyWhitespace: true,
    lineLimit: 120,
    legalComments: 'linked',
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    conditions: ['@tidewake/source'],
    // The package's main file is UMD, whose requires no bundler can follow.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    // The first two load files of their own from disk. The rest are optional, and never used.
    external: ['libsql', 'draco3dgltf', 'pg-native', '@pm2/io', '@colyseus/bun-websockets'],
    banner: {
      js: "import { createRequire as createBundleRequire } from 'node:module'; const require = createBundleRequire(import.meta.url);",
    },
    logLevel: 'warning',
  };
}
