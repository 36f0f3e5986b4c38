import { freePort, startServer } from '@tidewake/e2e';
import { mapPath, type GameData } from '@tidewake/schema/internal';
import { measure } from '../crowd/measure.ts';
import { startTidewake } from '../crowd/tidewake.ts';
import { ROUNDS, medianAndRange, ratiosOf } from '../rounds.ts';
import { scrape } from '../scrape.ts';
import { dungeon, openGround } from './dungeon.ts';

const SCENE = { bots: 100, layout: 'spread' } as const;

async function measureStart(data: string) {
  const metricsPort = await freePort();
  const startMs = performance.now();
  const server = await startServer({
    features: [],
    args: ['--data', data, '--metrics-port', `${metricsPort}`],
  });
  const seconds = (performance.now() - startMs) / 1000;
  const bytes = (await scrape(metricsPort)).get('process_resident_memory_bytes') ?? NaN;
  const { maps } = (await (await fetch(`${server.url}/data/game.json`)).json()) as GameData;
  const baked = await fetch(`${server.url}/${mapPath(maps[0]!)}`, {
    method: 'HEAD',
    headers: { 'accept-encoding': 'br' },
  });
  await server.stop();
  return {
    'start, s': Number(seconds.toFixed(1)),
    'memory, MB': Math.round(bytes / 1e6),
    'baked map, kB': Math.round(Number(baked.headers.get('content-length')) / 1000),
  };
}

/** The engine with no features, on a level and on open ground in turn. */
export async function run(): Promise<void> {
  const [open, level] = [await openGround(), await dungeon(100_000)];
  const cpu = { open: [] as number[], level: [] as number[] };
  for (let round = 1; round <= ROUNDS; round++) {
    cpu.open.push((await measure(await startTidewake(SCENE, open))).cpuMsPerSecond);
    cpu.level.push((await measure(await startTidewake(SCENE, level))).cpuMsPerSecond);
    console.log(
      `Round ${round} of ${ROUNDS}: ${cpu.level.at(-1)!.toFixed(0)} / ${cpu.open.at(-1)!.toFixed(0)} ms/s`,
    );
  }
  const ratio = medianAndRange(ratiosOf(cpu.level, cpu.open), 2);
  console.log(`Server CPU with ${SCENE.bots} bots, 100,000 triangles / open ground: ${ratio}.`);
  console.table({
    'open ground': await measureStart(open),
    '100,000 triangles': await measureStart(level),
    '1,000,000 triangles': await measureStart(await dungeon(1_000_000)),
  });
}
