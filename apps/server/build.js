import { rm } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { serverBundle } from './bundle.js';

const outdir = fileURLToPath(new URL('dist', import.meta.url));

await rm(outdir, { recursive: true, force: true });
// esbuild has already printed its errors.
await build(serverBundle('main.ts', outdir)).catch(() => process.exit(1));
