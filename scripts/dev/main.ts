// `npm run dev`: Vite serves the client with hot reload, and passes the rest to a server that restarts on edits.
import { once } from 'node:events';
import { mkdtempSync, rmSync, watch } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { context } from 'esbuild';
import { serverBundle } from '../../apps/server/bundle.js';
import {
  describeLinks,
  explainListenError,
  parseOptions,
  StartupError,
} from '../../apps/server/src/cli/index.ts';
import { BUILT_IN_DATA } from '../../apps/server/src/paths.ts';
import { enterUsersFolder, ROOT } from '../run.js';
import { createFront } from './front.ts';
import { GameProcess } from './game-process.ts';

function fail(error: unknown): never {
  console.error(error instanceof StartupError ? error.message : error);
  process.exit(1);
}

enterUsersFolder();
const args = process.argv.slice(2);
const options = await Promise.resolve()
  .then(() => parseOptions(args, process.env))
  .catch(fail);

// Beside `dist/`, where the bundle finds the built-in data.
const outdir = mkdtempSync(join(ROOT, 'apps/server/.dev-'));
process.on('exit', () => rmSync(outdir, { recursive: true, force: true }));

const game = new GameProcess(join(outdir, 'dev-main.js'), args, () => void restart('the data'));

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
  context({
    ...serverBundle('dev-main.ts', outdir),
    splitting: false,
    sourcemap: true,
    plugins: [{ name: 'restart', setup: (build) => build.onEnd(onEnd) }],
  })
    .then((bundler) => bundler.watch())
    .catch(fail);
});
if (!(await firstBuild) || !(await game.restart())) process.exit(1);

// A server that a bad data file kept from starting cannot watch for the fix itself.
for (const folder of new Set([BUILT_IN_DATA, options.data ?? BUILT_IN_DATA])) {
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
