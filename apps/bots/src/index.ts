// The bots of this game, for scripts and tests.
import * as engine from '@tidewake/bot-core';
import type { Connection } from '@tidewake/netcode';

const setup = await engine.loadBotSetup(new URL('../../..', import.meta.url));

export const joinBot = (options: engine.BotOptions) => engine.joinBot(setup, options);
export const runBot = (options: engine.BotOptions) => engine.runBot(setup, options);
export const createBrain = (connection: Connection, seed: number) =>
  engine.createBrain(connection, seed, setup.parts);
