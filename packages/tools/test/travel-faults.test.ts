import { join } from 'node:path';
import { matchMaker } from '@colyseus/core';
import type { EngineConnection } from '@tidewake/netcode/internal';
import { sendToRoom } from '@tidewake/server-core';
import type { GameRoom } from '@tidewake/server-core/internal';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder, writeFiles } from '../src/servers/run-folder.ts';
import {
  displace,
  newIdentity,
  noticesOf,
  serverSide,
  startLink,
  until,
  useSteadyClock,
  visit,
  type Visitor,
} from '../src/testing/index.ts';
import { engineSide, launchHere } from '../src/testing/local-server.ts';
import { failWrites, writeSql } from '../src/testing/sqlite-file.ts';
import { KINDS, files, go, groups, heardOf, hooks, probe, probeServer } from './kinds.ts';

useSteadyClock();

async function startGame(world: object = KINDS, args: string[] = []) {
  const folder = scratchFolder();
  const database = join(folder, 'game.db');
  async function start(data, port = 0) {
    await writeFiles(folder, { ...files, 'world.json': JSON.stringify(data) });
    return launchHere(['--data', folder, '--database', database, '--port', `${port}`, ...args], {
      features: [probe],
      parts: [probeServer],
    });
  }
  let server = await start(world);
  onTestFinished(() => server.stop());
  onTestFinished(() => void delete hooks.on);
  const { url } = server;
  async function restart(data = world) {
    await server.stop();
    server = await start(data, Number(new URL(url).port));
  }
  return { url, database, restart };
}

const linkOf = (hero: Visitor) => (hero as EngineConnection)['link'];

async function placesOf({ hero }): Promise<string[]> {
  const realms = (await matchMaker.query()).map(
    ({ roomId }) => (matchMaker.getLocalRoomById(roomId) as GameRoom).realm,
  );
  return realms.filter(({ players }) => players.has(hero.id)).map(({ kind }) => kind ?? 'main');
}

/** A trip that began before a takeover goes on after it, and for part of it the hero is in no room. */
function isSettled({ room, hero }: Visitor): boolean {
  const realm = (matchMaker.getLocalRoomById(room.roomId) as GameRoom | undefined)?.realm;
  const player = realm?.players.get(hero.id);
  return player !== undefined && !realm!.travel.of(player);
}

/** Runs `act` once, when a trip reaches that step. The seat is taken when its promise resolves. */
function at<Result>(step: string, hero: Visitor, act: () => Result | Promise<Result>): Promise<Result> {
  return new Promise((resolve) => {
    hooks.on = (reached) => {
      if (reached !== step) return;
      delete hooks.on;
      resolve(act());
    };
    if (step !== 'seated') return;
    const { matchmaker } = linkOf(hero);
    vi.spyOn(matchmaker, 'takeSeat').mockImplementationOnce(async (seat) => {
      resolve(await act());
      return matchmaker.takeSeat(seat);
    });
  });
}

const STEPS = ['asking', 'opening', 'leaving', 'seated', 'arriving'];

describe('at each step of a trip', () => {
  it('a cut link leaves the hero at the far end, once, with their items', async () => {
    const { url } = await startGame();
    const link = await startLink({ url });
    onTestFinished(() => link.stop());
    for (const step of STEPS) {
      const hero = await visit(link.url);
      const { bag } = hero;
      const cut = at(step, hero, () => void setTimeout(link.unplug(), 50));
      hero.command('map cellar').catch(() => {});
      await cut;
      await until(() => hero.status === 'online' && hero.mapId === 'cellar', { what: step });
      expect([step, await placesOf(hero), hero.bag]).toEqual([step, ['raid'], bag]);
      await hero.leave();
    }
  });

  it('a second tab gets the hero, once, with their items', async () => {
    const { url } = await startGame();
    for (const step of STEPS) {
      const identity = newIdentity();
      const first = await visit(url, identity);
      const opened = at(step, first, () => visit(url, identity));
      first.command('map cellar').catch(() => {});
      const second = await opened;
      await until(() => first.endedBy && isSettled(second), { what: step });
      const { realm, player } = serverSide(second);
      expect([step, first.endedBy, second.status, second.bag]).toEqual([
        step,
        'takeover',
        'online',
        first.bag,
      ]);
      expect(await placesOf(second)).toHaveLength(1);
      expect(realm.liveMaps).toContain(realm.maps[player.motion.map]);
      await second.leave();
    }
  });
});

it('gives a client that keeps its seat for later no hero to play, and no way back in', async () => {
  const { url } = await startGame();
  const identity = newIdentity();
  const cheat = await visit(url, identity);
  const link = linkOf(cheat);
  let useSeat: () => void;
  await new Promise((resolve) => {
    void at('seated', cheat, () => new Promise((release) => resolve((useSeat = release))));
    cheat.command('map cellar').catch(() => {});
  });
  expect(await placesOf(cheat)).toEqual([]);

  // The same connection, as far as the server can tell, goes in by a rejoin and comes out again.
  const room = await link.matchmaker.join({ ...link['options'], resuming: true });
  await until(async () => (await placesOf(cheat))[0] === 'raid');
  await room.request('command', { line: 'map island' });
  useSeat();
  await until(() => cheat.status === 'online' && heardOf(cheat).at(-1) === 'crossed island in main');
  expect(heardOf(cheat).filter((said) => said === 'join cellar in raid')).toHaveLength(1);
});

it('keeps a hero here and tells them while the database is away, and holds a kick that comes on the way', async () => {
  const { url, database } = await startGame();
  const hero = await visit(url);
  const notices = noticesOf(hero);
  const mend = await failWrites(database, 'update on heroes');
  await hero.command('map cellar');
  expect(notices).toEqual(['You cannot go there right now. Try again in a moment.']);
  expect(await placesOf(hero)).toEqual(['main']);
  await mend();

  void at('seated', hero, () =>
    writeSql(database, `insert into hero_sanctions (hero_id, kind) values ('${hero.hero.id}', 'kick')`),
  );
  hero.command('map cellar').catch(() => {});
  expect(await until(() => hero.endedBy)).toBe('removed');
  expect(await placesOf(hero)).toEqual([]);
});

it('keeps a hero safe at the far end, and tells them, while its map cannot be downloaded', async () => {
  const { url } = await startGame();
  let isDown = true;
  const prepareMap = async (id) =>
    id === 'cellar' && isDown ? Promise.reject(new Error('offline')) : undefined;
  const hero = await visit(url, { ...newIdentity(), prepareMap });
  const notices = noticesOf(hero);
  await hero.command('map cellar');
  expect(await until(() => notices[0])).toMatch('could not be loaded');
  expect([hero.mapId, hero.isLoadingMap, await placesOf(hero)]).toEqual(['island', true, ['raid']]);
  expect(serverSide(hero).player.vitals.safeSteps).toBeGreaterThan(0);
  isDown = false;
  await until(() => hero.mapId === 'cellar');
});

it('brings a group back into one room after a restart, and out of it into the room they came from', async () => {
  const { url, restart } = await startGame();
  const ann = await visit(url, { ...newIdentity(), room: 'new' });
  const bo = await visit(url, { ...newIdentity(), room: ann.roomCode });
  const { roomCode } = ann;
  groups.set(bo.hero.id, ann.hero.id);
  await Promise.all([go(ann, 'cellar'), go(bo, 'vault')]);

  await restart();
  await until(() => [ann, bo].every((hero) => hero.status === 'online' && hero.roster.size === 2));
  expect([ann.mapId, bo.mapId]).toEqual(['cellar', 'vault']);
  await go(bo, 'island');
  expect(serverSide(bo).realm.room).toMatchObject({ code: roomCode, isPrivate: true });
});

it('turns back a hero whose room has filled while they were away, and tells them', async () => {
  const { url, restart } = await startGame();
  const link = await startLink({ url });
  onTestFinished(() => link.stop());
  const [late, ...friends] = [await visit(link.url), await visit(url), await visit(url)];
  for (const { hero } of friends) groups.set(hero.id, late.hero.id);
  const notices = noticesOf(late);
  await go(late, 'cellar');
  const plugIn = link.unplug();
  await restart();
  await until(() => friends.every(({ status }) => status === 'online'));
  await Promise.all(friends.map((friend) => go(friend, 'cellar')));

  plugIn();
  expect(await until(() => notices[0])).toBe('You could not go back into that room.');
  expect(await placesOf(late)).toEqual(['main']);
});

it.each([
  ['carries on the session of', 25, 'cellar', 1],
  ['logs out', 31, 'island', 0],
])('%s a dropped hero who is sent on, and is away for %i s in all', async (_, awaySeconds, map, team) => {
  const { url } = await startGame();
  const link = await startLink({ url });
  onTestFinished(() => link.stop());
  const identity = newIdentity();
  const before = await visit(link.url, identity);
  await go(before, 'arena');
  const { realm, player } = engineSide(before);
  probe.ownOf(player.own).team = 1;
  link.unplug();
  await until(() => !player.client);
  const droppedAtMs = Date.now();
  vi.setSystemTime(droppedAtMs + 20_000);
  expect(await sendToRoom(realm, [player], { kind: 'raid' })).toEqual([]);

  vi.setSystemTime(droppedAtMs + awaySeconds * 1000);
  const after = await visit(url, identity);
  expect([after.mapId, probe.ownOf(serverSide(after).player.own).team]).toEqual([map, team]);
});

it('starts a hero at "start", with their items, once their map has become a kind\'s', async () => {
  const { url, restart } = await startGame({ ...KINDS, rooms: {} });
  const identity = newIdentity();
  const before = await visit(url, identity);
  await go(before, 'cellar');
  displace(before, { x: 4, y: -5, z: 4 });
  await before.leave();

  await restart(KINDS);
  const after = await visit(url, identity);
  expect([after.mapId, after.bag]).toEqual(['island', before.bag]);
  expect(Math.hypot(after.motion.x, after.motion.z)).toBeLessThan(2);
});

it('lets no hero take every room of a kind, nor rooms of a kind every private room', async () => {
  const { url } = await startGame(KINDS, ['--max-rooms', '20']);
  const seating = engineSide(await visit(url)).room.roster['departures']['rooms'];
  async function countOpened(keyHash: string, tries: number) {
    const answers = await Promise.allSettled(
      Array.from({ length: tries }, (_, index) =>
        seating.reserve(
          { kind: 'duel', key: `duel:${keyHash}${index}` },
          { keyHash, addressHash: keyHash },
          { isReturning: false },
        ),
      ),
    );
    return answers.filter(({ status }) => status === 'fulfilled').length;
  }
  expect([await countOpened('restless', 12), await countOpened('other', 5)]).toEqual([10, 2]);
  expect((await visit(url, { ...newIdentity(), room: 'new' })).isPrivateRoom).toBe(true);
});
