import { randomUUID } from 'node:crypto';
import type { MapSchema, Schema } from '@colyseus/schema';
import { Predict } from '@colyseus/sdk';
import { startServer, until } from '@tidewake/e2e';
import { connect } from '@tidewake/netcode';
import { STEP_MS } from '@tidewake/schema';
import { plainDataFolder } from '../../../e2e/src/plain-data.ts';
import { startPlainServer } from '../crowd/plain.ts';

/** One client, whose hero runs along the X axis at 6 u/s. */
export interface Screen {
  id: string;
  /** Runs one frame, with the stick at `moveX`. */
  frame(nowMs: number, moveX: number): void;
  /** Where the latest frame drew a hero. */
  drawnX(id: string): number;
  leave(): Promise<unknown>;
}

/** A server in a process of its own. */
export interface Game {
  join(): Promise<Screen>;
  stop(): Promise<unknown>;
}

/** The built server, on open ground, with these keys in `world.json`. */
export async function startTidewakeGame(world: Record<string, unknown>): Promise<Game> {
  const data = await plainDataFolder(world);
  const server = await startServer({ features: [], args: ['--data', data] });
  return {
    async join() {
      const key = randomUUID();
      const connection = await connect({ url: server.url, key, name: key.slice(0, 18) });
      return {
        id: connection.hero.id,
        frame(nowMs, x) {
          connection.setIntent({ move: { x, z: 0 } });
          connection.update(nowMs);
        },
        drawnX: (id) => connection.heroes.get(id)?.position.x ?? NaN,
        leave: () => connection.leave(),
      };
    },
    stop: () => server.stop(),
  };
}

interface PlainState extends Schema {
  players: MapSchema<Schema & { x: number }>;
}

/** Its clients send an input for each step, and draw with the SDK's `Predict` as it is by default. */
export async function startPlainGame(): Promise<Game> {
  const { client, stop } = await startPlainServer();
  return {
    async join() {
      const room = await client.joinOrCreate<PlainState>('plain');
      await until(() => room.state.players?.has(room.sessionId));
      const input = room.input<{ moveX: number; moveZ: number }>();
      const predict = Predict.get(room);
      predict.attachAll('players', { x: 'lerp' });
      let stepMs: number | undefined;
      return {
        id: room.sessionId,
        frame(nowMs, moveX) {
          Object.assign(input.data, { moveX, moveZ: 0 });
          for (stepMs ??= nowMs; stepMs <= nowMs; stepMs += STEP_MS) input.send();
          predict.tick(nowMs);
        },
        drawnX(id) {
          const player = room.state.players.get(id);
          return player ? predict.value(player, 'x') : NaN;
        },
        leave: () => room.leave(),
      };
    },
    stop,
  };
}
