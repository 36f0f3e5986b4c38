import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { matchMaker } from '@colyseus/core';
import type { Connection } from '@tidewake/netcode';
import { TICK_HZ, salvageEvent, type LossCause, type Vec2 } from '@tidewake/schema';
import { tideCycleSeconds } from '@tidewake/sim';
import { afterAll, beforeEach } from 'vitest';
import { scratchFolder } from '../build.ts';
import { launchHere, serverSide } from '../netcode/local-server.ts';
import { useSteadyClock } from '../netcode/steady-clock.ts';
import { CALM_WORLD } from '../storage/visitor.ts';
import { until } from '../until.ts';

/** Open, level flats of the shipped island, with 20 u clear toward −X. */
export const ON_THE_FLATS: Vec2 = { x: -10, z: 60 };

/** The shipped island with nothing washed up, served from this process on a steady clock until the test file ends. */
export async function launchGame(
  world: object = {},
  { dev = true } = {},
): Promise<{ url: string; database: string }> {
  useSteadyClock();
  const folder = scratchFolder();
  const database = join(folder, 'game.db');
  await writeFile(join(folder, 'world.json'), JSON.stringify({ ...CALM_WORLD, ...world }));
  const { url, stop } = await launchHere(['--data', folder, '--database', database], { dev });
  afterAll(stop);
  beforeEach(closeEmptyIslands);
  return { url, database };
}

/** An empty island stays open for a while, and would hand one test's tide and crabs to the next. */
async function closeEmptyIslands(): Promise<void> {
  const rooms = (await matchMaker.query()).map(({ roomId }) => matchMaker.getLocalRoomById(roomId));
  await Promise.all(rooms.filter(({ clients }) => clients.length === 0).map((room) => room.disconnect()));
}

export async function waitTicks(connection: Connection, ticks: number): Promise<void> {
  const { realm } = serverSide(connection);
  const from = realm.tick;
  await until(() => realm.tick >= from + ticks);
}

/** Winds the island's clock forward to this far into its next tide. */
export function skipTo(connection: Connection, cycleSeconds: number): void {
  const { realm } = serverSide(connection);
  const cycleTicks = tideCycleSeconds(realm.world.tide) * TICK_HZ;
  realm.state.tideMode = 'auto';
  realm.tick = Math.ceil(realm.tick / cycleTicks) * cycleTicks + cycleSeconds * TICK_HZ;
}

/** Every notice that a player is given from now on. */
export function noticesOf(connection: Connection): string[] {
  const notices: string[] = [];
  connection.onNotice((text) => notices.push(text));
  return notices;
}

/** Every loss of salvage that a player is told of from now on. */
export function lossesOf(connection: Connection): { amount: number; cause: LossCause }[] {
  const losses: { amount: number; cause: LossCause }[] = [];
  connection.on(salvageEvent, (event) => {
    if (event.change === 'lost') losses.push({ amount: event.amount, cause: event.cause });
  });
  return losses;
}
