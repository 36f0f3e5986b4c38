// Holds the engine to the table "Where a hero's data lives" in docs/storage.md.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MapSchema, schema, t } from '@colyseus/schema';
import type { Connection } from '@tidewake/netcode';
import { defineFeature, defineMessage } from '@tidewake/schema';
import { defineServer, perPlayer, type Player, type Realm } from '@tidewake/server-core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { TWO_MAPS, twoMapFiles } from '../src/levels/index.ts';
import { scratchFolder, writeFiles } from '../src/servers/run-folder.ts';
import { newIdentity, until, useSteadyClock, visit, waitTicks } from '../src/testing/index.ts';
import { engineSide, launchHere } from '../src/testing/local-server.ts';

useSteadyClock();

const [HEADINGS, , ...ROWS] = readFileSync(new URL('../../../docs/storage.md', import.meta.url), 'utf8')
  .split("## Where a hero's data lives")[1]
  .trim()
  .split('\n\n')[0]
  .split('\n')
  .map((line) => line.split('|').map((cell) => cell.trim().replaceAll('`', '')));
const column = (heading) => Object.fromEntries(ROWS.map((row) => [row[1], row[HEADINGS.indexOf(heading)]]));

// Each home has the field `usual`. Those that offer the choice also have `brief`, which is marked.
const pair = () => ({ usual: t.uint8().default(0), brief: t.uint8().default(0) });
const holder = z.object({ value: z.int().default(0) });
const probe = defineFeature({
  name: 'probe',
  state: { hero: pair(), own: pair() },
  predicted: pair(),
  resetOnLogout: ['brief'],
  stored: holder,
});

type Tables = { probes: { hero: string; usual: number } };

const keptIn = new WeakMap<Realm, ((player: Player) => { value: number })[]>();
const scratchOf = perPlayer(() => ({ usual: 0 }));
const probeServer = defineServer(probe, {
  migrations: {
    '0001-probes': (db) =>
      db.schema.createTable('probes').addColumn('hero', 'text').addColumn('usual', 'integer').execute(),
  },
  setup(realm) {
    keptIn.set(realm, [realm.keep('usual', holder), realm.keep('brief', holder, { resetOnLogout: true })]);
  },
});

const inMemory = (player) => ({
  predicted: probe.motionOf(player.motion),
  'state.hero': probe.heroOf(player.hero),
  'state.own': probe.ownOf(player.own),
});

async function fillHomes(connection) {
  const { realm, player } = engineSide(connection);
  for (const home of Object.values(inMemory(player))) Object.assign(home, { usual: 7, brief: 7 });
  for (const keptOf of keptIn.get(realm)) keptOf(player).value = 7;
  scratchOf(player).usual = 7;
  await player.stored.write(async (transaction) => {
    await player.update(probe, () => ({ value: 7 }), transaction);
    await transaction
      .withTables<Tables>()
      .insertInto('probes')
      .values({ hero: player.id, usual: 7 })
      .execute();
  });
}

/** What became of each home, in the table's words. */
async function fates(connection) {
  const { realm, player } = engineSide(connection);
  const [usual, brief] = keptIn.get(realm).map((keptOf) => keptOf(player).value);
  const homes = {
    ...inMemory(player),
    'realm.keep': { usual, brief },
    stored: { usual: player.read(probe).value },
    'Your own table': await player.stored.write((transaction) =>
      transaction
        .withTables<Tables>()
        .selectFrom('probes')
        .select('usual')
        .where('hero', '=', player.id)
        .executeTakeFirstOrThrow(),
    ),
    perPlayer: scratchOf(player),
  };
  const WORDS = { '7 7': 'Kept', '0 0': 'Lost', '7 0': 'Your choice' };
  return Object.fromEntries(
    Object.entries(homes).map(([name, home]) => [name, WORDS[`${home.usual} ${home.brief ?? home.usual}`]]),
  );
}

const world = {
  ...TWO_MAPS,
  maps: { ...TWO_MAPS.maps, vault: TWO_MAPS.maps.cellar },
  rooms: { raid: { maps: ['vault'] } },
  capacity: 2,
};
const files = { ...(await twoMapFiles()), 'world.json': JSON.stringify(world) };

it("keeps each of a hero's homes through what the table says, and shows it to whom it says", async () => {
  const folder = scratchFolder();
  await writeFiles(folder, files);
  const start = () =>
    launchHere(['--data', folder, '--database', join(folder, 'game.db')], {
      features: [probe],
      parts: [probeServer],
    });
  let server = await start();
  onTestFinished(() => server.stop());
  const identity = newIdentity();
  let hero = await visit(server.url, identity);
  const { id } = hero.hero;
  const neighbour = await visit(server.url);
  await fillHomes(hero);

  // What a client is sent of this hero. The other three homes have no place in the replicated state.
  const sentTo = ({ state }: Connection) => {
    const own = state.own.get(id);
    return {
      predicted: own?.motion.usual,
      'state.hero': state.heroes.get(id)?.probe.usual,
      'state.own': own?.probe.usual,
      stored: own && JSON.parse(own.stored.get('probe')).value,
    };
  };
  await until(() => Object.values(sentTo(hero)).every((value) => value === 7));
  await until(() => sentTo(neighbour)['state.hero'] === 7);
  const audienceOf = (home) =>
    sentTo(neighbour)[home] ? 'Players nearby' : sentTo(hero)[home] ? 'Owner' : 'Server';
  expect(Object.fromEntries(ROWS.map(([, home]) => [home, audienceOf(home)]))).toEqual(column('Who sees it'));

  const player = engineSide(hero).realm.players.get(id)!;
  const lostClient = player.client;
  (lostClient!.ref as unknown as { terminate(): void }).terminate();
  await until(() => player.client && player.client !== lostClient && hero.status === 'online');
  expect(await fates(hero)).toEqual(column('A drop'));

  await hero.command('map cellar');
  expect(player.motion.map).toBe(1);
  expect(await fates(hero)).toEqual(column('A door'));

  // A second tab finds the room full, and opens another.
  hero = await visit(server.url, identity);
  expect(hero.roomCode).not.toBe(neighbour.roomCode);
  expect(await fates(hero)).toEqual(column('Another room'));
  await neighbour.leave();

  await fillHomes(hero);
  await hero.command('map vault');
  expect(engineSide(hero).realm.kind).toBe('raid');
  expect(await fates(hero)).toEqual(column('Travel'));

  async function restart(downMs) {
    await fillHomes(hero);
    await server.stop();
    await hero.leave();
    vi.setSystemTime(Date.now() + downMs);
    server = await start();
    hero = await visit(server.url, identity);
  }
  await restart(9 * 60_000);
  expect(await fates(hero)).toEqual(column('A restart'));

  await fillHomes(hero);
  await hero.leave();
  hero = await visit(server.url, identity);
  expect(await fates(hero)).toEqual(column('A logout'));

  await restart(11 * 60_000);
  expect(await fates(hero)).toEqual(column('A logout'));
});

it('brings lists, sets and maps back as they were left, at any depth', async () => {
  const Pet = schema({ tricks: t.array('string').default(['sit']), heading: t.angle() }, 'Pet');
  const camp = defineFeature({
    name: 'camp',
    state: {
      own: {
        slots: t.array('uint8').default([1, 2, 3]),
        seen: t.set('string'),
        stock: t.map('uint8').default(() => new MapSchema({ rope: 1, tent: 1 })),
        favourite: t.ref(Pet),
        pets: t.map(Pet),
      },
    },
  });
  const server = await launchHere([], { features: [camp], parts: [] });
  onTestFinished(() => server.stop());
  const identity = newIdentity();
  const before = await visit(server.url, identity);
  const own = camp.ownOf(engineSide(before).player.own);
  own.slots.pop();
  own.seen.add('cave');
  own.stock.delete('rope');
  own.favourite.tricks.push('beg');
  own.favourite.heading = Math.PI;
  own.pets.set('rex', new Pet({ heading: 0 }));
  await before.leave();

  const { state, hero } = await visit(server.url, identity);
  expect(state.own.get(hero.id).toJSON().camp).toEqual({
    slots: [1, 2],
    seen: ['cave'],
    stock: { tent: 1 },
    favourite: { tricks: ['sit', 'beg'], heading: Math.PI },
    pets: { rex: { tricks: ['sit'], heading: 0 } },
  });
});

it("shares no part of a schema's default, however a feature changes what it is given", async () => {
  const format = () => z.object({ quests: z.object({ done: z.array(z.string()) }).default({ done: [] }) });
  const [ask, news] = [defineMessage('ask', format()), defineMessage('news', format())];
  const diary = defineFeature({ name: 'diary', messages: [ask, news], stored: format() });
  const lengths: Record<string, number[]> = { keep: [], read: [], update: [], request: [], event: [] };
  const change = (home: string, { quests }: { quests: { done: string[] } }) =>
    void lengths[home].push(quests.done.push('x'));
  const diaryServer = defineServer(diary, {
    setup(realm) {
      const keptOf = realm.keep('diary', format());
      realm.answer(ask, async (player, payload) => {
        change('request', payload);
        change('keep', keptOf(player));
        change('read', player.read(diary));
        await player.update(diary, (value) => (change('update', value), value));
        realm.tell(player, news, {});
      });
    },
  });
  const server = await launchHere([], { features: [diary], parts: [diaryServer] });
  onTestFinished(() => server.stop());
  for (const hero of [await visit(server.url), await visit(server.url)]) {
    hero.on(news, (payload) => change('event', payload));
    await hero.request(ask, {});
  }
  await until(() => lengths.event.length === 2);
  expect(lengths).toEqual({ keep: [1, 1], read: [1, 1], update: [1, 1], request: [1, 1], event: [1, 1] });
});

it('keeps unread mail through a restart, though an event in it has no payload', async () => {
  const [ring, word] = [defineMessage('ring', z.void()), defineMessage('word', z.string())];
  const post = defineFeature({ name: 'post', messages: [ring, word] });
  const database = join(scratchFolder(), 'game.db');
  const start = () => launchHere(['--database', database], { features: [post], parts: [] });
  let server = await start();
  onTestFinished(() => server.stop());
  const identity = newIdentity();
  const before = await visit(server.url, identity);
  const { realm, player } = engineSide(before);
  vi.spyOn(player.client, 'send').mockImplementation(() => {});
  realm.tell(player, ring, undefined);
  realm.tell(player, word, 'hello');
  await server.stop();
  await before.leave();

  server = await start();
  const hero = await visit(server.url, identity);
  const heard = [];
  for (const event of [ring, word]) hero.on(event, (payload) => heard.push([event.type, payload]));
  await waitTicks(hero, 10);
  expect(heard).toEqual([
    ['ring', undefined],
    ['word', 'hello'],
  ]);
});

describe('resetOnLogout', () => {
  it.each([
    [['round'], /"match" has "round" in "resetOnLogout", which is not a field/],
    [true, /"match" must give "resetOnLogout" a list/],
  ])('cannot be %j', (resetOnLogout, message) => {
    const state = { room: { round: t.uint8() }, hero: { team: t.uint8() } };
    expect(() => defineFeature({ name: 'match', state, resetOnLogout })).toThrow(message);
  });
});
