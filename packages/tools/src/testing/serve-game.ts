import { join } from 'node:path';
import type { Launched } from '@tidewake/server-core/internal';
import { z } from 'zod';
import { playWith } from '../servers/features-in-play.ts';
import { runFolder, scratchFolder, writeFiles } from '../servers/run-folder.ts';
import { launchAt, type LocalSetup } from './local-server.ts';
import { copyProjectData } from './project-data.ts';

/** The game that `launchGame` serves. */
export interface GameSetup extends LocalSetup {
  /**
   * Plays on a copy of the project's `assets/data`: its maps, levels and items. A feature that is not in `features`
   * counts as deleted, so its section, keys and markers are dropped. Without this, a test plays on the harness's own
   * data, with one map and every rule at its default, and no edit to yours can break it.
   */
  projectData?: boolean;
  /** The keys of `world.json` to change. */
  world?: object;
  /** Other contents of the data folder, by relative path, such as `levels/room.glb`. */
  files?: Record<string, string | Uint8Array>;
  /** Flags for the server, such as `--trust-proxy`. It logs its errors, unless you pass `--log-level=silent`. */
  args?: readonly string[];
}

const listOf = (what: string, key: string) =>
  z.array(z.custom((value) => value instanceof Object && key in value, `must be ${what}`));

const OPTIONS = {
  features: listOf("the feature that a folder's shared.ts exports", 'requires'),
  parts: listOf('what defineServer returns', 'feature'),
  projectData: z.boolean('must be true or false. The data is always read from assets/data'),
  world: z.looseObject(
    {},
    'must be an object with keys of world.json. For your own maps, pass projectData: true',
  ),
  files: z
    .record(z.string(), z.union([z.string(), z.instanceof(Uint8Array)], 'must be text or bytes'))
    .refine((files) => !('world.json' in files), 'cannot hold world.json. Pass its keys as "world"'),
  args: z.array(
    z
      .string()
      .refine((flag) => !/^--data(=|$)/.test(flag), 'cannot be --data. Pass projectData: true, or "files"'),
  ),
  dev: z.boolean(),
} satisfies Record<keyof GameSetup, z.ZodType>;

/** Vitest does not check types, so a misspelt option would otherwise do nothing, and the test would play another game. */
const setupFormat = z
  .strictObject(OPTIONS, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `There is no option "${issue.keys[0]}". The options are ${Object.keys(OPTIONS).join(', ')}`
        : undefined,
  })
  .partial();

/** A server in this process, with a data folder and a database of its own. */
export async function serveGame(
  setup: GameSetup,
): Promise<Launched & { database: string; restart: () => Promise<void> }> {
  const { error } = setupFormat.safeParse(setup);
  if (error) throw new Error(`launchGame: ${z.prettifyError(error)}`);
  const { projectData = false, world = {}, files, args = [] } = setup;

  const folder = scratchFolder();
  const database = join(scratchFolder(), 'game.db');
  const root = projectData
    ? await copyProjectData(folder, await playWith(setup.features), { ...world })
    : runFolder();
  await writeFiles(folder, { ...files, 'world.json': JSON.stringify(world) });
  // Errors say what a feature threw. Warnings say what the server ignored in a level, which is how a test on it would go wrong.
  const flags = ['--data', folder, '--database', database, '--log-level', projectData ? 'warn' : 'error'];
  const start = (...more: string[]) =>
    launchAt(root, [...flags, ...args, ...more], setup).catch(async (cause: unknown) => {
      const { StartupError } = await import('@tidewake/server-core/internal');
      throw cause instanceof StartupError ? explain(cause, setup) : cause;
    });
  let server = await start();
  async function restart(): Promise<void> {
    await server.stop();
    server = await start('--port', new URL(server.url).port);
  }
  return { ...server, database, restart, stop: () => server.stop() };
}

/** The server names places in copies of the data files, which are gone when the run ends. */
function explain({ message }: Error, { projectData, features }: GameSetup): Error {
  const problems = message.replace(/^.*tidewake-tests-\S*[\\/](\w+\.json)(:\d+:\d+)?/gm, '$1');
  const hint = projectData
    ? features && 'If this needs a feature that is not in "features", add it.'
    : "This test plays on the harness's data. For the maps, levels and items in assets/data, pass projectData: true.";
  return new Error([`launchGame: ${problems}`, ...(hint ? [hint] : [])].join('\n'));
}
