import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import { featureNames, featuresFolder } from '../project.ts';

const GLOB = /import\.meta\.glob\('[^']*\/game\/features\/\*\/\{shared,server\}\.ts'\)/;

/**
 * Lets the server's entry find its features as the page's does, with Vite's `import.meta.glob`, which esbuild lacks.
 * @param only the features to take, if not all
 */
export function featureGlob(only?: readonly string[]): Plugin {
  return {
    name: 'feature-glob',
    setup(build) {
      build.onLoad({ filter: /apps[\\/]server[\\/]src[\\/]main\.ts$/ }, async ({ path }) => {
        const names = only ?? featureNames();
        const loaders = names
          .flatMap((name) => [`${name}/shared.ts`, `${name}/server.ts`])
          .filter((file) => existsSync(join(featuresFolder(), file)))
          .map(
            (file) =>
              `${JSON.stringify(file)}: () => import(${JSON.stringify(join(featuresFolder(), file))})`,
          );
        return {
          contents: (await readFile(path, 'utf8')).replace(GLOB, () => `{ ${loaders.join(', ')} }`),
          loader: 'ts',
          watchDirs: ['', ...names].map((name) => join(featuresFolder(), name)),
        };
      });
    },
  };
}
