import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '@tidewake/e2e';
import type { Connection } from '@tidewake/netcode';
import { FIRST_MAP } from '@tidewake/schema';
import { markersOf } from '@tidewake/schema/internal';
import { groundDistance } from '@tidewake/sim';
import { CAVE } from '../../../game/features/cave/shared.ts';
import { medianAndRange } from '../rounds.ts';
import { shippedDataWith } from '../shipped-data.ts';
import { closeWhenEmptyRequest } from './probe/shared.ts';
import { startProbedServer } from './probed-server.ts';

const TRIPS = Number(process.env.TRIPS ?? 10);
const FRAME_MS = 1000 / 60;
/** At each end. It is long enough for the room that was left to close, if it is to. */
const REST_MS = 500;

/** Runs into the map's door. Gives the time from the first frame in it to the first in which the hero can play beyond. */
async function walkThrough(connection: Connection): Promise<number> {
  const { hero, mapId, island } = connection;
  const door = markersOf(island, 'door')[0]!;
  const when = (condition: () => boolean, what: string) =>
    until(() => condition() && performance.now(), { everyMs: 1, what });

  const enteredMs = await when(() => {
    const distance = groundDistance(hero.position, door);
    const move = { x: (door.x - hero.position.x) / distance, z: (door.z - hero.position.z) / distance };
    connection.setIntent({ move });
    // A hero is drawn up to a step behind, so the travel can begin just before they are seen in the door.
    return distance <= door.radius || connection.isLoadingMap || connection.mapId !== mapId;
  }, `the door of ${mapId}`);
  const arrivedMs = await when(
    () => connection.mapId !== mapId && !connection.isLoadingMap && connection.status === 'online',
    `the way out of ${mapId}`,
  );
  await sleep(REST_MS);
  return arrivedMs - enteredMs;
}

/** Times a hero who goes in and out of the demo's cave, on a server with these changes to `world.json`. */
async function timeTrips(changes: object, closesCave: boolean): Promise<{ in: number[]; out: number[] }> {
  const server = await startProbedServer(['--dev', ...(await shippedDataWith(changes))]);
  const connection = await server.join(0);
  const frames = setInterval(() => connection.update(), FRAME_MS);
  await connection.command('tide low');
  await connection.command(`map ${FIRST_MAP} ${CAVE.wayOut}`);
  await sleep(REST_MS);

  const times = { in: [] as number[], out: [] as number[] };
  for (let trip = 0; trip <= TRIPS; trip++) {
    times.in.push(await walkThrough(connection));
    if (closesCave) await connection.request(closeWhenEmptyRequest, {});
    times.out.push(await walkThrough(connection));
  }
  clearInterval(frames);
  await connection.leave();
  await server.stop();
  // The first trip downloads the map.
  return { in: times.in.slice(1), out: times.out.slice(1) };
}

export async function measureTravel(): Promise<void> {
  const dungeon = { rooms: { dungeon: { maps: [CAVE.map] } }, crabs: { perTide: 0 } };
  const shared = await timeTrips({ crabs: dungeon.crabs }, false);
  const open = await timeTrips(dungeon, false);
  const opened = await timeTrips(dungeon, true);
  const row = (times: number[]) => ({ 'ms, median and range': medianAndRange(times, 0) });
  console.table({
    'to a map of the same room': row(shared.in),
    'to a room that is open': row(open.in),
    'to a new room': row(opened.in),
    'back to the main room': row([...open.out, ...opened.out]),
  });
}
