import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import JSON5 from 'json5';
import type { Plugin } from 'vite';
import { ROOT } from '../project.ts';

/** A file that cannot be read is left for the server to explain. */
const readData = <Data>(name: string): Promise<Data | undefined> =>
  readFile(join(ROOT, 'assets/data', name), 'utf8')
    .then((text) => JSON5.parse<Data>(text))
    .catch(() => undefined);

/** The modules of client-core that the project's own data makes the page ask for as it starts. */
async function neededModules(): Promise<string[]> {
  const world = await readData<{ entry?: string }>('world.json');
  const items = await readData<{ items?: unknown[] }>('items.json');
  return [
    ...(world?.entry === 'guest' ? [] : ['picker/screens']),
    ...(items?.items?.length ? ['hero/shapes/costumes'] : []),
  ];
}

/**
 * Puts the hero picker and the built-in items in the page's main script if the game has them, so that nobody waits for
 * a second download. Otherwise they stay apart, where the page still finds them if it is run with other data.
 */
export function neededParts(): Plugin {
  return {
    name: 'needed-parts',
    apply: 'build',
    transform: {
      filter: { id: /\/client-core\/(src|dist)\/start\/index\.[jt]s$/ },
      async handler(code, id) {
        const imports = (await neededModules()).map((path) => `import '../${path}.${id.slice(-2)}';`);
        return { code: [code, ...imports].join('\n'), map: null };
      },
    },
  };
}
