import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Connection } from '@tidewake/netcode';
import { afterAll, beforeEach } from 'vitest';
import { scratchFolder, until } from '../servers/index.ts';
import { closeEmptyIslands, launchHere, serverSide, type LocalSetup } from './local-server.ts';
import { useSteadyClock } from './steady-clock.ts';

/**
 * Serves a game from this process, on a steady clock, until the test file ends. Call it once, at the top of the file.
 * `world` has the keys of `world.json` to change, and `files` anything else for the data folder, by name.
 */
export async function launchGame({
  world = {},
  files = {},
  args = [],
  ...setup
}: LocalSetup & {
  world?: object;
  files?: Record<string, Uint8Array>;
  args?: readonly string[];
} = {}): Promise<{
  url: string;
  database: string;
}> {
  useSteadyClock();
  const folder = scratchFolder();
  const database = join(folder, 'game.db');
  await writeFile(join(folder, 'world.json'), JSON.stringify(world));
  for (const [name, bytes] of Object.entries(files)) await writeFile(join(folder, name), bytes);
  const { url, stop } = await launchHere(['--data', folder, '--database', database, ...args], setup);
  afterAll(stop);
  beforeEach(closeEmptyIslands);
  return { url, database };
}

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
