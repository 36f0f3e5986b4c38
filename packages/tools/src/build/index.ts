import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../project.ts';
import { serverBundle } from './server-bundle.ts';

/** Builds the server, the client or, with no name, both. Each goes into the `dist/` of its app, or into `outDir`. */
export async function buildApps(app?: string, outDir?: string): Promise<void> {
  const wanted = (name: string) => (app ?? name) === name;
  if (wanted('server')) {
    const { build } = await import('esbuild');
    const outdir = outDir ?? join(ROOT, 'apps/server/dist');
    await rm(outdir, { recursive: true, force: true });
    // esbuild has already printed its errors.
    await build(serverBundle(outdir)).catch(() => process.exit(1));
    const { findTexts } = await import('./find-texts.ts');
    await writeFile(join(outdir, 'texts.json'), JSON.stringify(findTexts(ROOT)));
  }
  if (wanted('client')) {
    const [{ build, mergeConfig }, { clientConfig }] = await Promise.all([
      import('vite'),
      import('./client-config.ts'),
    ]);
    await build(mergeConfig(clientConfig(), { logLevel: 'warn', build: { outDir } }));
  }
}
