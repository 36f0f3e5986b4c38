import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Room } from '@colyseus/sdk';
import { STEP_MS } from '@tidewake/schema';
import { scrape } from '../scrape.ts';
import type { Contender } from './contender.ts';

/** V8 is still compiling the game until about then. */
const WARM_UP_MS = 14_000;
const WINDOW_MS = 10_000;

export type Measurement = Awaited<ReturnType<typeof measure>>;

/** Counts the messages each way, and the bytes of those that come in, with their WebSocket headers. */
function countTraffic(rooms: Room[]): { bytes: number; packets: number } {
  const traffic = { bytes: 0, packets: 0 };
  for (const { connection } of rooms) {
    const receive = connection.events.onmessage;
    connection.events.onmessage = (event: { data: ArrayBuffer }) => {
      traffic.bytes += event.data.byteLength + (event.data.byteLength < 126 ? 2 : 4);
      traffic.packets++;
      receive?.(event);
    };
    const send = connection.transport.send.bind(connection.transport);
    connection.transport.send = (data) => {
      traffic.packets++;
      send(data);
    };
  }
  return traffic;
}

/** Each bot has its own moment in the step, as players do, so packets reach the server spread out and not in a burst. */
function runFrames(contender: Contender): NodeJS.Timeout {
  const startMs = performance.now();
  const dueMs = contender.rooms.map((_, bot) => startMs + ((bot * 0.618) % 1) * STEP_MS);
  return setInterval(() => {
    const nowMs = performance.now();
    for (const [bot, due] of dueMs.entries()) {
      if (due > nowMs) continue;
      dueMs[bot] = due + STEP_MS * Math.ceil((nowMs - due) / STEP_MS);
      contender.frame(bot, nowMs);
    }
  }, 1);
}

export async function measure(contender: Contender) {
  const timer = runFrames(contender);
  try {
    await sleep(WARM_UP_MS);
    const before = await scrape(contender.metricsPort);
    const startMs = performance.now();
    const traffic = countTraffic(contender.rooms);
    const pauses = monitorEventLoopDelay();
    pauses.enable();
    contender.report?.();
    await sleep(WINDOW_MS);
    pauses.disable();
    const after = await scrape(contender.metricsPort);
    const seconds = (performance.now() - startMs) / 1000;

    const gained = (series: string): number => (after.get(series) ?? NaN) - (before.get(series) ?? NaN);
    const ticks = gained('tidewake_tick_seconds_count');
    const p99Bucket = [...after.keys()].find(
      (series) => series.startsWith('tidewake_tick_seconds_bucket') && gained(series) >= 0.99 * ticks,
    );
    const played = contender.report?.();
    const errors = played?.pathErrors.toSorted((a, b) => a - b) ?? [];
    return {
      kilobytesPerSecond: traffic.bytes / contender.rooms.length / seconds / 1000,
      packetsPerSecond: traffic.packets / contender.rooms.length / seconds,
      cpuMsPerSecond: (1000 * gained('process_cpu_seconds_total')) / seconds,
      megabytes: (after.get('process_resident_memory_bytes') ?? NaN) / 1e6,
      tickHz: ticks / seconds / (after.get('tidewake_islands') ?? NaN),
      tickP99Ms: 1000 * Number(/le="([^"]+)"/.exec(p99Bucket ?? '')?.[1]),
      speed: played?.speed ?? NaN,
      inView: played?.inView ?? NaN,
      ridingShare: played?.ridingShare ?? NaN,
      pathErrorP99: errors[Math.floor(errors.length * 0.99)] ?? NaN,
      pathErrorMost: errors.at(-1) ?? NaN,
      /** Of the bots' own process. To the server it is a stall of every link, which ends in a burst of steps. */
      longestPauseMs: pauses.max / 1e6,
    };
  } finally {
    clearInterval(timer);
    await contender.stop();
  }
}
