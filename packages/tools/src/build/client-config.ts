import { join } from 'node:path';
import { defaultClientConditions, type InlineConfig } from 'vite';
import { ROOT } from '../project.ts';
import { builtTexts } from './built-texts.ts';
import { neededParts } from './needed-parts.ts';
import { OLDEST_BROWSERS, browserCheck } from './old-browsers.ts';
import { precompress } from './precompress.ts';
import { threeShaders } from './three-shaders.ts';
import { threeSources } from './three-sources.ts';

const CHUNKS = [
  // All that the page starts with is one file, which compresses a tenth better than its pieces.
  { name: 'page', tags: ['$initial' as const] },
  // The classes of three.js that later downloads share are one request, not one each.
  { name: 'three-extras', test: /three[\\/]src/, minShareCount: 2 },
];

/** How Vite serves and builds the page. A `vite.config.ts` in `apps/client` adds to this. */
export function clientConfig(): InlineConfig {
  return {
    root: join(ROOT, 'apps/client'),
    // Relative URLs let one build run at any address and under any path prefix.
    base: './',
    resolve: { conditions: ['@tidewake/source', ...defaultClientConditions] },
    plugins: [browserCheck(), builtTexts(), neededParts(), threeSources(), threeShaders(), precompress()],
    build: {
      target: OLDEST_BROWSERS,
      // An inlined script or decoder would be a data: URL, which the content security policy refuses.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 1500,
      reportCompressedSize: false,
      // The page's HTML has nothing to preload, as it starts with one script.
      modulePreload: { polyfill: false },
      rolldownOptions: {
        optimization: { inlineConst: { mode: 'all', pass: 3 } },
        output: { codeSplitting: { groups: CHUNKS } },
      },
    },
  };
}
