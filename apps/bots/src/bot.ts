import { Ending, connect, type Connection } from '@tidewake/netcode';
import { STEP_MS } from '@tidewake/schema';
import { createBrain } from './brain/brain.ts';
import { botIdentity } from './identity.ts';

export interface BotOptions {
  url: string;
  index: number;
  /** Bots of different crews are different heroes. */
  crew?: string;
  island?: string;
}

export interface Bot {
  readonly connection: Connection;
  /** One frame: decides, and updates the connection. */
  update(nowMs?: number): void;
}

/** Joins as a bot whose frames the caller runs. */
export async function joinBot({ url, index, crew, island }: BotOptions): Promise<Bot> {
  const { name, spareName, key, body, seed } = botIdentity(index, crew);
  const connection = await connect({ url, island, key, body, name }).catch((error: unknown) => {
    if (!(error instanceof Ending && error.reason === 'refused')) throw error;
    return connect({ url, island, key, body, name: spareName });
  });
  const brain = createBrain(connection, seed);
  return {
    connection,
    update(nowMs = performance.now()) {
      brain.think(nowMs);
      connection.update(nowMs);
    },
  };
}

/** Joins as a bot that plays by itself until its connection leaves or is turned away. */
export async function runBot(options: BotOptions): Promise<Connection> {
  const bot = await joinBot(options);
  const timer = setInterval(() => bot.update(), STEP_MS);
  bot.connection.onEnd(() => clearInterval(timer));
  return bot.connection;
}
