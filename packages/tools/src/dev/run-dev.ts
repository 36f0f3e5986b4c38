// `npm run dev`: Vite serves the client with hot reload, and passes the rest to a server that restarts on edits.
import { once } from 'node:events';
import { mkdtempSync, rmSync, watch } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import {
  StartupError,
  describeLinks,
  explainListenError,
  parseOptions,
} from '@tidewake/server-core/internal';
import { context } from 'esbuild';
import { serverBundle } from '../build/server-bundle.ts';
import { ROOT } from '../project.ts';
import { createFront } from './front.ts';
import { GameProcess } from './game-process.ts';

function fail(error: unknown): never {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}

export async function runDev(args: readonly string[]): Promise<void> {
  // As under `npm start`: relative paths start where the user typed the command, and heroes stay in one database.
  process.env.DATABASE_URL ||= join(ROOT, '.tidewake/tidewake.db');
  process.chdir(process.env.INIT_CWD ?? process.cwd());
  const builtInData = join(ROOT, 'assets/data');
  const options = await Promise.resolve()
    .then(() => parseOptions(args, process.env))
    .catch(fail);

  // Beside `dist/`, where the bundle finds the built-in data.
  const outdir = mkdtempSync(join(ROOT, 'apps/server/.dev-'));
  process.on('exit', () => rmSync(outdir, { recursive: true, force: true }));

  const game = new GameProcess(join(outdir, 'main.js'), args, () => void restart('the data'));

  async function restart(cause: string): Promise<void> {
    console.log(`Restarting the server for an edit to ${cause}`);
    // Pages rejoin by themselves, but they read the rules only as they load.
    if ((await game.restart()) && cause === 'the data') vite.ws.send({ type: 'full-reload' });
  }

  const firstBuild = new Promise<boolean>((resolve) => {
    let isFirst = true;
    const onEnd = ({ errors }: { errors: unknown[] }) => {
      if (isFirst) resolve(errors.length === 0);
      else if (errors.length === 0) void restart('the code');
      isFirst = false;
    };
    const bundle = serverBundle(outdir);
    context({
      ...bundle,
      splitting: false,
      sourcemap: true,
      plugins: [...(bundle.plugins ?? []), { name: 'restart', setup: (build) => build.onEnd(onEnd) }],
    })
      .then((bundler) => bundler.watch())
      .catch(fail);
  });
  if (!(await firstBuild) || !(await game.restart())) process.exit(1);

  // A server that a bad data file kept from starting cannot watch for the fix itself.
  for (const folder of new Set([builtInData, options.data ?? builtInData])) {
    watch(folder, (_event, name) => {
      const { ready } = game;
      if (!name?.endsWith('.json')) return;
      void ready.then(() => (game.running || game.ready !== ready ? undefined : restart('the data')));
    });
  }

  const { http, vite } = await createFront(game);
  await once(http.listen(options.port, options.host), 'listening').catch(async (error: unknown) => {
    await game.stop();
    fail(explainListenError(error, options.host, options.port));
  });
  console.log(describeLinks(options.host, (http.address() as AddressInfo).port));

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => void game.stop().then(() => process.exit(0)));
  }
}
