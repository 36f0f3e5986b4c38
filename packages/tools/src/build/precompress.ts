import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import type { Plugin } from 'vite';

const compress = promisify(brotliCompress);

/**
 * Writes each of the page's scripts and style sheets a second time, for the server to send as it is. Brotli at its best is a tenth
 * smaller than the server can afford for each download.
 */
export function precompress(): Plugin {
  return {
    name: 'precompress',
    async writeBundle({ dir = '' }, bundle) {
      const files = Object.values(bundle).filter(
        ({ type, fileName }) => type === 'chunk' || fileName.endsWith('.css'),
      );
      await Promise.all(
        files.map(async ({ fileName }) => {
          const file = join(dir, fileName);
          await writeFile(`${file}.br`, await compress(await readFile(file)));
        }),
      );
    },
  };
}
