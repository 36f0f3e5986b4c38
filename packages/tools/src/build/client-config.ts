import { join } from 'node:path';
import { defaultClientConditions, type InlineConfig } from 'vite';
import { ROOT } from '../project.ts';
import { builtTexts } from './built-texts.ts';
import { OLDEST_BROWSERS, browserCheck } from './old-browsers.ts';
import { MAIN_CHUNK, precompress } from './precompress.ts';

/** How Vite serves and builds the page. A `vite.config.ts` in `apps/client` adds to this. */
export function clientConfig(): InlineConfig {
  return {
    root: join(ROOT, 'apps/client'),
    // Relative URLs let one build run at any address and under any path prefix.
    base: './',
    resolve: { conditions: ['@tidewake/source', ...defaultClientConditions] },
    plugins: [browserCheck(), builtTexts(), precompress()],
    build: {
      target: OLDEST_BROWSERS,
      // An inlined script or decoder would be a data: URL, which the content security policy refuses.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1500,
      reportCompressedSize: false,
      // All that the page starts with is one file, which compresses a tenth better than its pieces.
      rolldownOptions: { output: { codeSplitting: { groups: [{ name: MAIN_CHUNK, tags: ['$initial'] }] } } },
    },
  };
}
