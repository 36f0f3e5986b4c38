import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Feature } from '@tidewake/schema/internal';
import { buildGame } from './build-game.ts';
import { playWith } from './features-in-play.ts';
import { Program, WITH_CHANNEL, cleanEnvironment } from './program.ts';
import { scratchFolder, writeFiles } from './run-folder.ts';

/** The game that `startServer` or `runServer` runs. Its data is laid over the harness's own, not the project's. */
export interface ServerSetup {
  /** With those that they require. Left out, it is all of the project's. */
  features?: readonly Feature[];
  args?: readonly string[];
  /** Wins over the test's own `PORT` and `DATABASE_URL`. */
  env?: NodeJS.ProcessEnv;
  /** The keys of `world.json` to change. */
  world?: object;
  items?: object;
  camera?: object;
  /** Other contents of the data folder, by relative path. */
  files?: Record<string, string | Uint8Array>;
}

/** A server process from `startServer`. */
export type TestServer = Awaited<ReturnType<typeof startServer>>;

/** Matches the line that a server prints once it listens, and captures its port. */
export const PLAY_LINK = /Play: +http:\/\/\S+:(\d+)\s/;

async function prepare({ features, args = [], env, world, items, camera, files }: ServerSetup) {
  // Under Vitest, the suite's setup has built the client if the suite needs one.
  const names = (await playWith(features)).map(({ name }) => name);
  const main = await buildGame({ client: !process.env.VITEST, features: names });
  const folder = scratchFolder();
  const dataDir = join(folder, 'data');
  const database = env?.DATABASE_URL ?? join(folder, 'tidewake.db');
  const contents = {
    ...(world && { 'world.json': JSON.stringify(world, null, 2) }),
    ...(items && { 'items.json': JSON.stringify(items, null, 2) }),
    ...(camera && { 'camera.json': JSON.stringify(camera, null, 2) }),
    ...files,
  };
  await mkdir(dataDir);
  await writeFiles(dataDir, contents);

  const spawn = (port: number) =>
    new Program(process.execPath, [main, ...args], {
      cwd: folder,
      env: { ...cleanEnvironment(), PORT: `${port}`, DATABASE_URL: database, TIDEWAKE_DATA: dataDir, ...env },
      ...WITH_CHANNEL,
    });
  return { dataDir, database, spawn };
}

/** Runs a server that is expected not to start, to its end. */
export async function runServer(setup: ServerSetup): Promise<{ code: number | null; output: string }> {
  const program = (await prepare(setup)).spawn(0);
  program.child.stdout?.on('data', () => PLAY_LINK.test(program.output) && program.child.kill());
  return { code: await program.exited, output: program.output };
}

/** Starts the built server as a real process, on a free port, with a database and data folder of its own. */
export async function startServer(setup: ServerSetup = {}) {
  const { dataDir, database, spawn } = await prepare(setup);
  let program = spawn(0);
  let earlierOutput = '';
  const port = Number((await program.waitFor(PLAY_LINK))[1]);

  return {
    url: `http://127.0.0.1:${port}`,
    port,
    database,
    dataDir,
    get output(): string {
      return earlierOutput + program.output;
    },
    get running(): boolean {
      return program.running;
    },
    get pid(): number | undefined {
      return program.child.pid;
    },
    /** Asks for a clean shutdown, and gives the exit code. */
    stop: () => program.stop(),
    /** `kill -9`. */
    kill: () => program.stop('SIGKILL'),
    /** Stops the server if it runs, and starts it on the same port, data and database. */
    async restart(): Promise<void> {
      await program.stop();
      earlierOutput += program.output;
      program = spawn(port);
      await program.waitFor(PLAY_LINK);
    },
  };
}
