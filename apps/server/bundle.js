import { fileURLToPath } from 'node:url';

/**
 * How esbuild makes the server into a folder that needs only `libsql` and `draco3dgltf` beside it.
 * @param {string} entry a file in `src/`
 * @param {string} outdir
 * @returns {import('esbuild').BuildOptions}
 */
export function serverBundle(entry, outdir) {
  return {
    absWorkingDir: fileURLToPath(new URL('.', import.meta.url)),
    // SQLite runs in a worker thread, whose file must lie beside the bundle.
    entryPoints: [`src/${entry}`, 'src/storage/sqlite/sqlite-thread.js'],
    entryNames: '[name]',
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
