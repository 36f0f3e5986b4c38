import { createHash } from 'node:crypto';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  PLAY_LINK,
  Program,
  ROOT,
  WITH_CHANNEL,
  buildGame,
  cleanEnvironment,
  featureNames,
  featuresInPlay,
  scratchFolder,
} from '@tidewake/e2e';
import { connect, type ConnectOptions, type Connection } from '@tidewake/netcode';
import { probe } from './probe/shared.ts';

/** The build looks for each feature under `game/features`. */
const PROBE = relative(join(ROOT, 'game/features'), fileURLToPath(new URL('probe', import.meta.url)));

export type ProbedServer = Awaited<ReturnType<typeof startProbedServer>>;

/** The built server with a SQLite file, the demo's features and the probe. */
export async function startProbedServer(flags: readonly string[]) {
  const main = await buildGame({ client: false, features: [...featureNames(), PROBE.replaceAll('\\', '/')] });
  const folder = scratchFolder();
  const program = new Program(
    process.execPath,
    ['--expose-gc', main, '--port', '0', '--database', join(folder, 'rooms.db'), ...flags],
    { cwd: folder, env: cleanEnvironment(), ...WITH_CHANNEL },
  );
  const url = `http://127.0.0.1:${(await program.waitFor(PLAY_LINK))[1]}`;
  const features = [...(await featuresInPlay()), probe];

  return {
    url,
    /** The same number is the same hero each time. */
    join(hero: number, options: Partial<ConnectOptions> = {}): Promise<Connection> {
      const key = createHash('sha256').update(`${hero}`).digest('hex');
      return connect({ url, key, name: key.slice(0, 18), features, ...options });
    },
    /** Throws if the server logged an error, since its figures would then be those of a broken game. */
    async stop(): Promise<void> {
      await program.stop();
      const errors = program.output.split('\n').filter((line) => line.includes('"level":"error"'));
      if (errors.length > 0) throw new Error(`The server logged errors:\n${errors.slice(0, 5).join('\n')}`);
    },
  };
}
