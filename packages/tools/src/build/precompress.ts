import { brotliCompressSync, constants } from 'node:zlib';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export const MAIN_CHUNK = 'page';

/** A twelfth smaller than the server can afford for each download. The best, 11, takes twice as long for 2% more. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } };

/** Writes the page's main script a second time, with Brotli, for the server to send as it is. */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    writeBundle({ dir = '' }, bundle) {
      // The bundler may merge the main chunk into the entry.
      for (const { fileName } of Object.values(bundle).filter(
        (file) => file.type === 'chunk' && (file.isEntry || file.name === MAIN_CHUNK),
      )) {
        writeFileSync(
          join(dir, `${fileName}.br`),
          brotliCompressSync(readFileSync(join(dir, fileName)), BROTLI),
        );
      }
    },
  };
}
