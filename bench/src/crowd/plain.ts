import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@colyseus/sdk';
import { Program, cleanEnvironment, freePort, scratchFolder } from '@tidewake/e2e';
import { STEP_MS, STEP_SECONDS } from '@tidewake/schema';
import { build } from 'esbuild';
import { serverBundle } from '../../../packages/tools/src/build/server-bundle.ts';
import { SEEING_BOTS, joinInBatches, weave, type Contender, type Scene } from './contender.ts';

/** Bundled as the game's server is, so that neither carries a TypeScript loader. */
async function buildPlainRoom(): Promise<string> {
  const folder = scratchFolder();
  const entryPoints = [fileURLToPath(new URL('plain-room.ts', import.meta.url))];
  await build({ ...serverBundle(folder), entryPoints });
  return join(folder, 'plain-room.js');
}

let program: Promise<string> | undefined;

export async function startPlainServer(capacity = Infinity) {
  const [port, metricsPort] = [await freePort(), await freePort()];
  program ??= buildPlainRoom();
  const server = new Program(process.execPath, [await program, `${port}`, `${metricsPort}`, `${capacity}`], {
    env: cleanEnvironment(),
  });
  await server.waitFor(/listening/);
  const stop = async () => void (await server.stop('SIGKILL'));
  return { client: new Client(`http://127.0.0.1:${port}`), metricsPort, stop };
}

/** Everyone sees everyone here, so the layout makes no difference. */
export async function startPlain({ bots, capacity }: Scene): Promise<Contender> {
  const { client, metricsPort, stop } = await startPlainServer(capacity);
  const runners = await joinInBatches(bots, async (bot) => {
    const room = await client.joinOrCreate('plain');
    room.reconnection.enabled = false;
    if (bot >= SEEING_BOTS) room.connection.events.onmessage = undefined;
    return { room, input: room.input<{ moveX: number; moveZ: number }>(), heading: bot, stepMs: 0 };
  });

  return {
    metricsPort,
    rooms: runners.map(({ room }) => room),
    frame(bot, nowMs) {
      const runner = runners[bot]!;
      for (runner.stepMs ||= nowMs; runner.stepMs <= nowMs; runner.stepMs += STEP_MS) {
        runner.heading += weave(runner.stepMs, bot) * STEP_SECONDS;
        runner.input.data.moveX = Math.cos(runner.heading);
        runner.input.data.moveZ = Math.sin(runner.heading);
        runner.input.send();
      }
    },
    stop,
  };
}
