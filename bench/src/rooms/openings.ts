import { setTimeout as sleep } from 'node:timers/promises';
import { joinBot } from '@tidewake/bots';
import type { Connection } from '@tidewake/netcode';
import { STEP_MS } from '@tidewake/schema';
import { joinInBatches } from '../crowd/contender.ts';
import { shippedDataWith } from '../shipped-data.ts';
import { closeWhenEmptyRequest, lapRequest, memoryRequest } from './probe/shared.ts';
import { startProbedServer, type ProbedServer } from './probed-server.ts';

const OPENINGS = Number(process.env.OPENINGS ?? 1000);
/** Rooms opened before memory is first read, so that compiled code and caches are not taken for a leak. */
const WARM_UP = 200;
const BOTS = 4;
const QUIET_MS = 5000;
/** Long enough for a room's first ebb and its crabs. */
const STAY_MS = 300;
/** Longer than any timer that a closed room leaves running. */
const SETTLE_MS = 2000;

/** Half of the rooms are opened in each way. */
const WAYS = { 'a steady stream': { lanes: 10, together: 1 }, 'bursts of 50': { lanes: 1, together: 50 } };

/** A hero each opens a private room in the same instant, plays for a moment, and leaves it to close. */
async function openTogether(server: ProbedServer, firstHero: number, count: number): Promise<void> {
  let waiting = count;
  let release!: (token: undefined) => void;
  const allReady = new Promise<undefined>((resolve) => (release = resolve));
  // A client asks for its token last, once it has the map. Without this wait, loading would spread the burst out.
  function token(): Promise<undefined> {
    if (--waiting === 0) release(undefined);
    return allReady;
  }

  const visits = Array.from({ length: count }, async (_, index) => {
    const connection = await server.join(firstHero + index, { room: 'new', token });
    await Promise.all([connection.request(closeWhenEmptyRequest, {}), sleep(STAY_MS)]);
    await connection.leave();
  });
  await Promise.all(visits);
}

async function openRooms(server: ProbedServer, count: number, { lanes, together }: Way): Promise<void> {
  let left = count;
  const running = Array.from({ length: lanes }, async (_, lane) => {
    while (left > 0) {
      const now = Math.min(together, left);
      left -= now;
      await openTogether(server, 1 + lane * together, now);
    }
  });
  await Promise.all(running);
}

type Way = (typeof WAYS)[keyof typeof WAYS];

async function lapOf(watcher: Connection, work: () => Promise<unknown>) {
  await watcher.request(lapRequest, {});
  await work();
  return watcher.request(lapRequest, {});
}

async function settledMemory(watcher: Connection) {
  await sleep(SETTLE_MS);
  return watcher.request(memoryRequest, {});
}

const rounded = (value: number) => Number(value.toFixed(1));

/** Opens and closes the demo's rooms beside one in which bots play, whose ticks show the hold-up. */
export async function measureOpenings(): Promise<void> {
  const server = await startProbedServer(await shippedDataWith({ privateRooms: true }));
  const watcher = await server.join(0);
  const bots = await joinInBatches(BOTS, (index) => joinBot({ url: server.url, index }));
  const frames = setInterval(() => [watcher, ...bots].forEach((each) => each.update()), STEP_MS);

  for (const way of Object.values(WAYS)) await openRooms(server, WARM_UP / 2, way);
  const before = await settledMemory(watcher);

  const quiet = await lapOf(watcher, () => sleep(QUIET_MS));
  const holdUp = ({ p99Ms, longestMs }: typeof quiet) => ({
    'tick late, 99%, ms': rounded(p99Ms),
    'tick late, longest, ms': rounded(longestMs),
  });
  const table: Record<string, object> = { 'no openings': holdUp(quiet) };
  for (const [name, way] of Object.entries(WAYS)) {
    const count = OPENINGS / 2;
    const lap = await lapOf(watcher, () => openRooms(server, count, way));
    table[name] = {
      ...holdUp(lap),
      rooms: count,
      'rooms a second': rounded(count / lap.seconds),
      'CPU for each, ms': rounded((lap.cpuMs - (quiet.cpuMs / quiet.seconds) * lap.seconds) / count),
    };
  }
  const after = await settledMemory(watcher);

  clearInterval(frames);
  await Promise.all([watcher, ...bots.map(({ connection }) => connection)].map((each) => each.leave()));
  await server.stop();

  const change = (key: 'heapBytes' | 'codeBytes' | 'externalBytes') =>
    `${rounded(before[key] / 1e6)} to ${rounded(after[key] / 1e6)} MB, or ` +
    `${Math.round((after[key] - before[key]) / OPENINGS)} bytes for each room`;
  console.table(table);
  console.log(`Closed rooms still in memory: ${after.rooms - 1} of ${WARM_UP + OPENINGS}.`);
  console.log(`Heap without code: ${change('heapBytes')}. Compiled code: ${change('codeBytes')}.`);
  console.log(`External memory: ${change('externalBytes')}.`);
}
