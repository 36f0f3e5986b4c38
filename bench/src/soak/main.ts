// npm run soak [-- MINUTES]
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, startServer } from '@tidewake/e2e';
import { STEP_MS } from '@tidewake/schema';
import { createRandom, pickOne } from '@tidewake/sim';
import { joinInBatches } from '../crowd/contender.ts';
import { scrape } from '../scrape.ts';
import { SHIPPED_DATA } from '../shipped-data.ts';
import { findGhosts } from './ghosts.ts';
import { Soaker, TROUBLES } from './soaker.ts';
import { Tally } from './tally.ts';

const BOTS = 100;
const TROUBLE_EVERY_MS = 400;
const TROUBLED_MS_A_MINUTE = 50_000;
/** The heap's floor may rise by this much from the second minute to the last. The first is warm-up. */
const MOST_HEAP_GROWTH = 1.15;

const minutes = Number(process.argv[2] ?? 10);
if (!(Number.isInteger(minutes) && minutes >= 3)) {
  console.error('The soak takes a whole number of minutes, 3 or more.');
  process.exit(1);
}

const faults: string[] = [];
// The decoder reports a patch that it cannot follow on the console, and carries on.
console.error = console.warn = (...parts: unknown[]) => faults.push(`decoder: ${parts.join(' ')}`);

const metricsPort = await freePort();
const server = await startServer({
  args: ['--metrics-port', `${metricsPort}`, '--log-level', 'error', ...SHIPPED_DATA],
  // With frequent collections, the heap's floor is what is live, and not whatever garbage a sample happened to catch.
  env: { NODE_OPTIONS: '--expose-gc --import=data:text/javascript,setInterval(gc,2000).unref()' },
});
const tally = new Tally();
const soakers = await joinInBatches(BOTS, (index) => Soaker.join(server.url, index, tally));
const frames = setInterval(() => soakers.forEach((soaker) => soaker.frame(performance.now())), STEP_MS);
const random = createRandom(1);

/** Stops every bot, and waits for two seconds in which nobody is snapped, so that all views can agree. */
async function standStill(): Promise<void> {
  let snapped = true;
  const stops = soakers.map((soaker) => {
    soaker.busy = true;
    soaker.bot.connection.setIntent({ move: { x: 0, z: 0 }, dash: false, jump: false, attack: false });
    return soaker.bot.connection.onSnap(() => (snapped = true));
  });
  while (snapped) {
    snapped = false;
    await sleep(2000);
  }
  for (const stop of stops) stop();
}

const heapFloors: number[] = [];
let troubles = 0;
for (let minute = 1; minute <= minutes; minute++) {
  const endsMs = performance.now() + TROUBLED_MS_A_MINUTE;
  const running: Promise<unknown>[] = [];
  const heaps: number[] = [];
  while (performance.now() < endsMs) {
    const soaker = pickOne(
      soakers.filter(({ busy }) => !busy),
      random,
    );
    const trouble = pickOne(TROUBLES, random)!;
    const lost = soaker?.suffer(trouble, 4000 * random());
    running.push(
      Promise.resolve(lost).then((items = []) =>
        faults.push(...items.map((item) => `lost in a ${trouble}: ${item}`)),
      ),
    );
    heaps.push((await scrape(metricsPort)).get('nodejs_heap_size_used_bytes') ?? NaN);
    await sleep(TROUBLE_EVERY_MS);
  }
  troubles += (await Promise.all(running)).length;
  await standStill();
  faults.push(...(await findGhosts(soakers.map(({ bot }) => bot.connection))));
  for (const soaker of soakers) soaker.busy = false;

  heapFloors.push(Math.min(...heaps) / 1e6);
  const resident = ((await scrape(metricsPort)).get('process_resident_memory_bytes') ?? NaN) / 1e6;
  console.log(
    `minute ${minute}: ${troubles} leaves, cuts and takeovers, ${tally.doors} doors, ${tally.slain} creatures slain, ` +
      `heap floor ${heapFloors.at(-1)?.toFixed(1)} MB, resident ${resident.toFixed(0)} MB, ${faults.length} faults`,
  );
}

clearInterval(frames);
await Promise.all(soakers.map((soaker) => soaker.stop()));
const left = (await scrape(metricsPort)).get('tidewake_players');
if (left !== 0) faults.push(`${left} heroes stayed after all had left`);
if (tally.doors === 0 || tally.slain === 0) faults.push('the run had no door or no creature in it');
const growth = heapFloors.at(-1)! / heapFloors[1]!;
if (!(growth <= MOST_HEAP_GROWTH)) faults.push(`the heap grew ${growth.toFixed(2)} times`);
faults.push(...server.output.split('\n').filter((line) => /"level":"error"|buffer overflow/.test(line)));
await server.stop();

console.log(
  faults.length === 0 ? `No faults. Heap floor: ×${growth.toFixed(2)}.` : faults.slice(0, 50).join('\n'),
);
process.exitCode = faults.length === 0 ? 0 : 1;
