import type { Connection } from '@tidewake/netcode';
import { afterAll, beforeEach } from 'vitest';
import { until } from '../servers/index.ts';
import { closeEmptyRooms, serverSide } from './local-server.ts';
import { serveGame, type GameSetup } from './serve-game.ts';
import { useSteadyClock } from './steady-clock.ts';

/**
 * Serves a game from this process, on a steady clock, until the test file ends. Call it once, at the top of the file.
 * It plays on the harness's own data, unless you pass `projectData: true`.
 * @returns the address to `visit`, the path of the game's SQLite file, and `restart`, which stops the server and starts it
 * again with both
 */
export async function launchGame(
  setup: GameSetup = {},
): Promise<{ url: string; database: string; restart: () => Promise<void> }> {
  useSteadyClock();
  const { url, database, restart, stop } = await serveGame(setup);
  afterAll(stop);
  beforeEach(closeEmptyRooms);
  return { url, database, restart };
}

/** Waits until a player's room has run this many more ticks. */
export async function waitTicks(connection: Connection, ticks: number): Promise<void> {
  const { realm } = serverSide(connection);
  const from = realm.tick;
  await until(() => realm.tick >= from + ticks);
}

/** Every notice that a player is given from now on. */
export function noticesOf(connection: Connection): string[] {
  const notices: string[] = [];
  connection.onNotice((text) => notices.push(text));
  return notices;
}
