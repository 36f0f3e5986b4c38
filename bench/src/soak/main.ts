// npm run soak [-- MINUTES [BOTS]]
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, startServer } from '@tidewake/e2e';
import { STEP_MS } from '@tidewake/schema';
import { createRandom, pickOne } from '@tidewake/sim';
import { joinInBatches } from '../crowd/contender.ts';
import { scrape } from '../scrape.ts';
import { findGhosts } from './ghosts.ts';
import { DUNGEON, demoWithMoreMaps } from './maps.ts';
import { Soaker, TROUBLES, type Party } from './soaker.ts';
import { findStrangers } from './strangers.ts';
import { Tally } from './tally.ts';

const PARTIES = 4;
/** This share of the bots is in parties, and the rest are in quick play. */
const PARTY_SHARE = 0.24;
const TRAVEL_CHANCE = 0.15;
const TROUBLE_EVERY_MS = 400;
const TROUBLED_MS_A_MINUTE = 50_000;
/** The heap's floor may rise by this much from the second minute to the last. The first is warm-up. */
const MOST_HEAP_GROWTH = 1.15;

const minutes = Number(process.argv[2] ?? 10);
const bots = Number(process.argv[3] ?? 100);
if (!(Number.isInteger(minutes) && minutes >= 1 && Number.isInteger(bots) && bots >= 20)) {
  console.error('The soak takes a whole number of minutes, and then of bots, 20 or more.');
  process.exit(1);
}

const faults = new Set<string>();
const report = (found: readonly string[]) => found.forEach((fault) => faults.add(fault));
// The decoder reports a patch that it cannot follow on the console, and carries on.
console.error = console.warn = (...parts: unknown[]) => {
  // The SDK says this of each join that a trouble cuts short. A bot that then fails to rejoin is a fault by itself.
  if (!String(parts[0]).startsWith('Room connection was closed')) faults.add(`decoder: ${parts.join(' ')}`);
};

const metricsPort = await freePort();
const server = await startServer({
  args: ['--metrics-port', `${metricsPort}`, '--log-level', 'error', '--dev', ...(await demoWithMoreMaps())],
  // With frequent collections, the heap's floor is what is live, and not whatever garbage a sample happened to catch.
  env: { NODE_OPTIONS: '--expose-gc --import=data:text/javascript,setInterval(gc,2000).unref()' },
});
const tally = new Tally();
const parties = Array.from({ length: PARTIES }, (): Party => ({ room: 'new' }));
const join = (index: number) =>
  Soaker.join(server.url, index, tally, index < PARTY_SHARE * bots ? parties[index % PARTIES] : undefined);
// Those who open the private rooms come first, so that quick play has those rooms to keep out of.
const soakers = await joinInBatches(PARTIES, join);
soakers.push(...(await joinInBatches(bots - PARTIES, (index) => join(PARTIES + index))));
const frames = setInterval(() => soakers.forEach((soaker) => soaker.frame(performance.now())), STEP_MS);
const random = createRandom(1);

/** Stops every bot, and waits for two seconds in which nobody is snapped, so that all views can agree. */
async function standStill(): Promise<void> {
  let snapped = true;
  const stops = soakers.map((soaker) => {
    soaker.busy = true;
    soaker.standStill();
    return soaker.bot.connection.onSnap(() => (snapped = true));
  });
  while (snapped) {
    snapped = false;
    await sleep(2000);
  }
  for (const stop of stops) stop();
}

/** One thing happens to one bot that is free. */
function troubleOne(): Promise<string[]> | undefined {
  const soaker = pickOne(
    soakers.filter(({ busy }) => !busy),
    random,
  );
  const trouble = pickOne(TROUBLES, random)!;
  // Each bot in a dungeon has a room to itself, so they are brought back when their turn comes.
  const travels = soaker?.bot.connection.mapId === DUNGEON || random() < TRAVEL_CHANCE;
  if (travels) return soaker?.travel(random() < 0.5 ? trouble : undefined, random());
  return soaker?.suffer(trouble, 4000 * random());
}

/** One friend opens a new room, and the others follow by its code. The old room is left to close. */
async function moveParty(party: Party): Promise<void> {
  const [host, ...friends] = soakers.filter((soaker) => soaker.party === party);
  party.room = 'new';
  report(await host!.followParty());
  for (const found of await Promise.all(friends.map((friend) => friend.followParty()))) report(found);
}

/** Everyone rejoins by themselves, and each party's code must reopen its room. */
async function restart(): Promise<void> {
  let restarting: Promise<void> | undefined;
  const once = () => (restarting ??= sleep(100).then(() => server.restart()));
  for (const found of await Promise.all(soakers.map((soaker) => soaker.sitOut(once)))) report(found);
}

async function compareViews(): Promise<void> {
  await standStill();
  report(await findGhosts(soakers.map(({ bot }) => bot.connection)));
}

const heapFloors: number[] = [];
let troubles = 0;
for (let minute = 1; minute <= minutes; minute++) {
  const endsMs = performance.now() + TROUBLED_MS_A_MINUTE;
  const running: Promise<void>[] = [];
  const heaps: number[] = [];
  for (const soaker of soakers) soaker.busy = false;
  while (performance.now() < endsMs) {
    const trouble = troubleOne();
    if (trouble) running.push(trouble.then(report));
    report(findStrangers(soakers));
    heaps.push((await scrape(metricsPort)).get('nodejs_heap_size_used_bytes') ?? NaN);
    await sleep(TROUBLE_EVERY_MS);
  }
  troubles += (await Promise.all(running)).length;
  await compareViews();
  await moveParty(parties[minute % parties.length]!);

  heapFloors.push(Math.min(...heaps) / 1e6);
  const metrics = await scrape(metricsPort);
  const resident = (metrics.get('process_resident_memory_bytes') ?? NaN) / 1e6;
  console.log(
    `minute ${minute}: ${troubles} troubles, ${tally.doors} doors, ${tally.travels} travels, ${tally.slain} creatures slain, ` +
      `${tally.rides} rides, ${tally.switchings} switchings, ${tally.pulls} pulls, ${tally.throws} throws, ${tally.meals} meals, ` +
      `${metrics.get('tidewake_islands')} rooms, heap floor ${heapFloors.at(-1)?.toFixed(1)} MB, resident ${resident.toFixed(0)} MB, ${faults.size} faults`,
  );
}

await restart();
report(findStrangers(soakers));
await compareViews();

clearInterval(frames);
await Promise.all(soakers.map((soaker) => soaker.stop()));
const left = (await scrape(metricsPort)).get('tidewake_players');
if (left !== 0) faults.add(`${left} heroes stayed after all had left`);
for (const count of ['doors', 'travels', 'slain', 'rides', 'switchings', 'pulls', 'throws', 'meals'] as const)
  if (tally[count] === 0) faults.add(`the run missed a part of the game: its count of ${count} is 0`);
const growth = minutes > 2 ? heapFloors.at(-1)! / heapFloors[1]! : undefined;
if (growth !== undefined && !(growth <= MOST_HEAP_GROWTH))
  faults.add(`the heap grew ${growth.toFixed(2)} times`);
await server.stop();
report(server.output.split('\n').filter((line) => /"level":"error"|buffer overflow/.test(line)));

const heap = growth ? `Heap floor: ×${growth.toFixed(2)}.` : 'The heap is checked only in 3 minutes or more.';
console.log(faults.size === 0 ? `No faults. ${heap}` : [...faults].slice(0, 50).join('\n'));
process.exitCode = faults.size === 0 ? 0 : 1;
