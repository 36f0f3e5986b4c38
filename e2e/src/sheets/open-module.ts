import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Browser, JSHandle } from 'playwright-core';
import { openPage } from '../browser.ts';

/** Loads a module into a blank page, with no server, and returns a handle on its exports. */
export async function openModule<Exports>(browser: Browser, entry: URL) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(entry)],
    conditions: ['@tidewake/source'],
    globalName: 'loaded',
    define: { 'import.meta.env': '{}' },
    bundle: true,
    write: false,
    logLevel: 'error',
    // The glTF loaders need the game's server, and are never reached without it.
    plugins: [
      {
        name: 'leave-out-lazy-imports',
        setup: (bundler) =>
          bundler.onResolve({ filter: /./ }, ({ kind }) =>
            kind === 'dynamic-import' ? { external: true } : null,
          ),
      },
    ],
  });
  const { page, errors } = await openPage(browser);
  await page.addScriptTag({ content: outputFiles[0]!.text });
  return { exports: (await page.evaluateHandle('loaded')) as JSHandle<Exports>, errors };
}
