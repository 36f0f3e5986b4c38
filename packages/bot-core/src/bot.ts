import { Ending, connect, type Connection } from '@tidewake/netcode';
import { loadGameData } from '@tidewake/netcode/internal';
import { STEP_MS } from '@tidewake/schema';
import { offeredBodies, type FeatureSet } from '@tidewake/schema/internal';
import { createBrain } from './brain/brain.ts';
import type { BotPart } from './brain/define-bot.ts';
import { botIdentity } from './identity.ts';
import { readSecret } from './secret.ts';

/** What a project's bots play with. */
export interface BotSetup extends FeatureSet<BotPart> {
  /** Made at the first run. The bots' keys follow from it. */
  secretFile: string;
}

/** Which bot joins, and where. */
export interface BotOptions {
  /** The server's address. */
  url: string;
  /** Which bot of the crew, from 0. The same index is the same hero each time. */
  index: number;
  /** Bots of different crews are different heroes. */
  crew?: string;
  /** A room's code, or "new" for a private room. Left out, it is quick play. */
  room?: string;
}

/** A bot that plays one frame each time you call `update`. */
export interface Bot {
  /** The bot's view of the room. Call its `leave()` to end the bot. */
  readonly connection: Connection;
  /** One frame: decides, and updates the connection. */
  update(nowMs?: number): void;
}

/** Joins as a bot whose frames the caller runs. */
export async function joinBot(
  { features, parts, secretFile }: BotSetup,
  { url, index, crew, room }: BotOptions,
): Promise<Bot> {
  const { items } = await loadGameData(url, features);
  const bodies = items.offeredBodies && offeredBodies(items);
  const { name, spareName, key, body, seed } = botIdentity(index, crew, readSecret(secretFile), bodies);
  const connection = await connect({ url, room, key, body, features, name }).catch((error: unknown) => {
    if (!(error instanceof Ending && error.reason === 'refused')) throw error;
    return connect({ url, room, key, body, features, name: spareName });
  });
  const brain = createBrain(connection, seed, parts);
  return {
    connection,
    update(nowMs = performance.now()) {
      brain.think(nowMs);
      connection.update(nowMs);
    },
  };
}

/** Joins as a bot that plays by itself until its connection leaves or is turned away. */
export async function runBot(setup: BotSetup, options: BotOptions): Promise<Connection> {
  const bot = await joinBot(setup, options);
  const timer = setInterval(() => bot.update(), STEP_MS);
  bot.connection.onEnd(() => clearInterval(timer));
  return bot.connection;
}
