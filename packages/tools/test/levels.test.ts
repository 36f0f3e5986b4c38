import type { Connection } from '@tidewake/netcode';
import { createRandom } from '@tidewake/sim';
import { expect, it, onTestFinished } from 'vitest';
import { TWO_MAPS, twoMapFiles } from '../src/levels/index.ts';
import {
  displace,
  launchGame,
  newIdentity,
  sleep,
  startLink,
  until,
  visit,
  walkTo,
} from '../src/testing/index.ts';
import { addSystem, engineSide } from '../src/testing/local-server.ts';
import type { Identity } from '../src/testing/visitor.ts';

const { url } = await launchGame({
  features: [],
  world: { ...TWO_MAPS, capacity: 3 },
  files: await twoMapFiles(),
});

async function visitFromAfar(identity?: Identity) {
  const link = await startLink({ url, roundTripMs: 200 });
  onTestFinished(() => link.stop());
  return visit(link.url, identity);
}

/** Steps off the door that a hero is on or near, and walks into it. */
async function cross(hero: Connection): Promise<void> {
  const from = hero.mapId;
  const x = from === 'island' ? -6 : 0;
  await walkTo(hero, [x + 2, 0], [x, 0]);
  await until(() => hero.mapId !== from);
}

const seenBy = (viewer: Connection, other: Connection) => viewer.heroes.get(other.hero.id);

it('shows a hero on a bridge and one under it to each other at their true heights, and only the lower sets off a trigger', async () => {
  const [above, below] = [await visit(url), await visit(url)];
  const heard: string[] = [];
  addSystem(engineSide(above).realm, {
    entered: ({ id }, { name }) => void heard.push(`${id} in ${name}`),
    exited: ({ id }, { name }) => void heard.push(`${id} out of ${name}`),
  });
  await Promise.all([walkTo(above, [1, 0], [10, 0]), walkTo(below, [1, 3], [10, 3], [10, 0])]);
  await sleep(500);
  expect(seenBy(above, below)).toMatchObject({ position: { y: expect.closeTo(0, 1) }, grounded: true });
  expect(seenBy(below, above)).toMatchObject({ position: { y: expect.closeTo(3, 1) }, grounded: true });

  await below.leave();
  await until(() => heard.length > 1);
  expect(heard).toEqual([`${below.hero.id} in altar`, `${below.hero.id} out of altar`]);
});

it('draws a run up stairs with no jerk', async () => {
  const hero = await visit(url);
  await walkTo(hero, [1, 0]);
  hero.setIntent({ move: { x: 1, z: 0 } });
  const rises: number[] = [];
  while (hero.hero.position.x < 6) {
    const { y } = hero.hero.position;
    await sleep(16);
    hero.update();
    if (hero.hero.position.x > 4) rises.push((hero.hero.position.y - y) / 0.016);
  }
  // The stairs rise 3 u in 4, which is 4.5 u a second at a run.
  expect(Math.min(...rises)).toBeGreaterThan(3);
  expect(Math.max(...rises)).toBeLessThan(6);
});

it.each([1, 2])('never corrects random play at 200 ms, doors and all (seed %i)', async (seed) => {
  const hero = await visitFromAfar();
  await sleep(1000);
  const before = hero.correctedUnits;
  const random = createRandom(seed);
  for (let move = 0; move < 40; move++) {
    const yaw = random() * 7;
    hero.setIntent({
      move: { x: Math.cos(yaw), z: Math.sin(yaw) },
      jump: random() < 0.3,
      dash: random() < 0.3,
    });
    await sleep(400);
  }
  expect(hero.correctedUnits).toBe(before);
});

it('takes two friends through a door and back at 200 ms, where they meet, and shows nothing across maps', async () => {
  const [al, bo] = [await visitFromAfar(), await visitFromAfar()];
  const events: string[] = [];
  al.onMap((id) => events.push(`${id} at ${al.hero.position.y} with ${al.island.id}`));
  al.onArrival(() => events.push('arrival'));
  al.onSnap(({ reason }) => events.push(reason));
  await sleep(1000);
  const corrected = al.correctedUnits;

  for (const y of [-5, 0]) {
    await cross(al);
    await sleep(1000);
    expect([seenBy(al, bo), seenBy(bo, al), bo.state.heroes.size]).toEqual([undefined, undefined, 1]);
    expect([al.roster.size, al.roomCode]).toEqual([2, bo.roomCode]);
    await cross(bo);
    await until(() => seenBy(al, bo) && seenBy(bo, al));
    expect(seenBy(al, bo)!.position.y).toBe(y);
  }
  expect(events).toEqual(['arrival', 'cellar at -5 with cellar', 'arrival', 'island at 0 with island']);
  expect(al.correctedUnits).toBe(corrected);
});

it('keeps a hero safe at the spawn while their page loads the map, for 20 s at most', async () => {
  let finish = () => {};
  const prepareMap = (id: string) =>
    new Promise<void>((resolve) => (id === 'island' ? resolve() : (finish = resolve)));
  const hero = await visit(url, { ...newIdentity(), prepareMap });
  await walkTo(hero, [-6, 0]);
  await until(() => hero.isLoadingMap);
  hero.setIntent({ move: { x: 1, z: 0 } });
  const { player } = engineSide(hero);
  await hero.command('hurt 10');
  await sleep(19_000);
  await hero.command('hurt 10');
  expect([player.vitals.health, player.motion.x, hero.mapId]).toEqual([100, 0, 'island']);

  await sleep(1500);
  await hero.command('hurt 10');
  finish();
  await until(() => hero.mapId === 'cellar');
  expect(hero.hero).toMatchObject({
    health: 90,
    yaw: expect.closeTo(Math.PI / 2),
    position: { x: 0, y: -5, z: 0 },
  });
});

it("kills a hero who falls off a map, who wakes at that map's spawn with a cut", async () => {
  const hero = await visit(url);
  await hero.command('map cellar');
  await until(() => hero.mapId === 'cellar');
  const reasons: string[] = [];
  hero.onSnap(({ reason }) => reasons.push(reason));
  await walkTo(hero, [7, 0]);
  await until(() => reasons.length > 0);
  expect([reasons, hero.mapId, hero.hero.position]).toEqual([
    ['DeathRespawn'],
    'cellar',
    { x: 0, y: -5, z: 0 },
  ]);
});

it.each([
  ['on the bridge', 'island', { x: 10, y: 3, z: 0 }],
  ['under it', 'island', { x: 10, y: 0, z: 0 }],
  ['on another map', 'cellar', { x: 3, y: -5, z: 3 }],
])('brings a hero back %s', async (_where, mapId, at) => {
  const identity = newIdentity();
  const first = await visit(url, identity);
  await first.command(`map ${mapId}`);
  displace(first, at);
  await first.leave();
  const again = await visit(url, identity);
  expect([again.mapId, again.hero.position]).toEqual([mapId, { ...at, y: expect.closeTo(at.y, 2) }]);
});

it('has one hero at one end or the other after a takeover at any moment of a crossing', async () => {
  const identity = newIdentity();
  const random = createRandom(3);
  let hero = await visitFromAfar(identity);
  const { bag } = hero;
  const ends = new Set<string>();
  for (let round = 0; round < 10; round++) {
    const x = hero.mapId === 'island' ? -6 : 0;
    await walkTo(hero, [x + 4, 0]);
    const { mapId } = hero;
    hero.setIntent({ move: { x: -1, z: 0 } });
    await sleep(random() * 900);
    const link = await visit(url, identity);
    hero = await until(() => !link.isLoadingMap && link);
    await sleep(500);
    ends.add(hero.mapId === mapId ? 'before' : 'after');
    expect([engineSide(hero).realm.players.size, hero.bag, hero.hero.position.y]).toEqual([
      1,
      bag,
      hero.island.home.y,
    ]);
  }
  expect(ends.size).toBe(2);
});

it('holds no more after fifty crossings than after two', async () => {
  const [hero, friend] = [await visit(url), await visit(url)];
  const held = () => ({
    views: [hero, friend].map(({ heroes }) => heroes.size),
    decoded: [hero, friend].map(
      ({ room }) =>
        (room.serializer as unknown as { decoder: { root: { refs: Map<number, unknown> } } }).decoder.root
          .refs.size,
    ),
    encoded: Object.keys(Reflect.get(engineSide(hero).room, '_serializer').encoder.root.refCount).length,
  });
  async function goAndReturn() {
    for (const mapId of ['cellar', 'island']) {
      await hero.command(`map ${mapId}`);
      await until(() => hero.mapId === mapId && friend.heroes.size === (mapId === 'island' ? 2 : 1));
    }
    await sleep(200);
  }
  await goAndReturn();
  const atFirst = held();
  for (let trip = 1; trip < 25; trip++) await goAndReturn();
  expect(held()).toEqual(atFirst);
});

it('opens another room once one has its capacity, over all its maps', async () => {
  const first = await visit(url);
  await first.command('map cellar');
  const others = [await visit(url), await visit(url), await visit(url)];
  expect(others.map(({ roomCode }) => roomCode === first.roomCode)).toEqual([true, true, false]);
});
