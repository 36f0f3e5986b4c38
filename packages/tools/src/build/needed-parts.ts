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

interface MapFile {
  level?: unknown;
}

interface WorldFile {
  entry?: string;
  start?: string;
  island?: MapFile;
  maps?: Record<string, MapFile>;
}

interface ItemsFile {
  items?: unknown[];
  bodies?: { id?: string }[];
  offeredBodies?: string[];
}

/** The modules of client-core that the project's own data makes the page ask for on the way into play. */
async function neededModules(): Promise<string[]> {
  const world = await readData<WorldFile>('world.json');
  const items = await readData<ItemsFile>('items.json');
  const startMap = world?.maps?.[world.start ?? 'island'] ?? world?.island;
  const usualBody = items?.offeredBodies?.[0];
  const isBodyAModel = Array.isArray(items?.bodies) && items.bodies.some((body) => body?.id === usualBody);
  return [
    ...(world?.entry === 'guest' ? [] : ['picker/screens']),
    ...(items?.items?.length ? ['hero/shapes/costumes'] : []),
    ...(startMap?.level ? ['models/parse-model', 'models/merge-level'] : []),
    ...(isBodyAModel ? ['models/parse-model', 'models/body/puppet'] : []),
  ];
}

/**
 * Puts the hero picker, the built-in items and the code for models in the page's main script if the game starts with
 * them, so that nobody waits for a second download. Otherwise they stay apart, where the page still finds them if it is
 * run with other data.
 */
export function neededParts(): Plugin {
  return {
    name: 'needed-parts',
    apply: 'build',
    // The bundler would warn that these modules are imported both ways.
    onLog: (_level, { code, id = '' }) =>
      !(code === 'INEFFECTIVE_DYNAMIC_IMPORT' && id.includes('/client-core/')),
    transform: {
      filter: { id: /\/client-core\/(src|dist)\/start\/index\.[jt]s$/ },
      async handler(code, id) {
        const imports = (await neededModules()).map((path) => `import '../${path}.${id.slice(-2)}';`);
        return { code: [code, ...imports].join('\n'), map: null };
      },
    },
  };
}
