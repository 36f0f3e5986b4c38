import { matchMaker } from '@colyseus/core';
import { Refusal } from '@tidewake/schema';
import { equipRequest, renameRequest } from '@tidewake/schema/internal';
import { moveToMap, refuseIfMuted, sendToRoom, snapHero } from '@tidewake/server-core';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import {
  displace,
  launchGame,
  newIdentity,
  noticesOf,
  serverSide,
  uidOf,
  until,
  visit,
  walkTo,
  type Visitor,
} from '../src/testing/index.ts';
import { engineSide } from '../src/testing/local-server.ts';
import { writeSql } from '../src/testing/sqlite-file.ts';
import { KINDS, files, go, groups, heardOf, hooks, probe, probeServer, recallRequest } from './kinds.ts';

const { url, database } = await launchGame({
  features: [probe],
  parts: [probeServer],
  world: { ...KINDS, capacity: 3, entry: 'guest' },
  files,
});
afterEach(() => Object.keys(hooks).forEach((name) => delete hooks[name]));

const realmOf = (hero) => serverSide(hero).realm;

async function visitAsGroup(count: number) {
  const heroes = await Promise.all(Array.from({ length: count }, () => visit(url)));
  for (const { hero } of heroes) groups.set(hero.id, heroes[0].hero.id);
  return heroes;
}

function cutsOf(hero: Visitor): string[] {
  const cuts: string[] = [];
  hero.onArrival(() => cuts.push(`arrival on ${hero.mapId}`));
  hero.onSnap(({ reason }) => cuts.push(reason));
  return cuts;
}

describe('a door to another kind', () => {
  it('takes a hero there and back with one cut each way, on a connection that stays online', async () => {
    const hero = await visit(url);
    const [home, { roomCode }, cuts] = [realmOf(hero), hero, cutsOf(hero)];
    const seen = new Set();
    const watch = setInterval(() => seen.add(`${hero.status} ${hero.state.own.has(hero.hero.id)}`), 2);
    onTestFinished(() => clearInterval(watch));

    await walkTo(hero, [-6, 0]);
    await until(() => hero.mapId === 'cellar');
    const raid = realmOf(hero);
    expect([raid.kind, raid.liveMaps.map(({ id }) => id)]).toEqual(['raid', ['cellar', 'vault']]);
    expect([home.kind, home.liveMaps.map(({ id }) => id)]).toEqual([undefined, ['island']]);
    expect(raid.maps).toEqual(home.maps);
    expect(raid.island).toBe(home.island);
    expect(home.players.size).toBe(0);
    expect(hero.roomCode).toBe(roomCode);
    expect(hero.motion.yaw).toBeCloseTo(Math.PI / 2);

    await walkTo(hero, [2, 0], [0, 0]);
    await until(() => hero.mapId === 'island');
    expect(realmOf(hero)).toBe(home);
    expect(hero.motion.x).toBe(-6);
    expect(cuts).toEqual(['arrival on cellar', 'arrival on island']);
    expect([...seen]).toEqual(['online true']);
    expect(heardOf(hero).slice(1)).toEqual([
      'travel island in main',
      'join cellar in raid',
      'crossed cellar in raid',
      'travel cellar in raid',
      'join island in main',
      'crossed island in main',
    ]);
  });

  it('gives a group one room, a stranger another, and tells the one for whom there is no space', async () => {
    const [ann, bo, cy] = await visitAsGroup(3);
    const stranger = await visit(url);
    await Promise.all([ann, bo, stranger].map((hero) => go(hero, 'cellar')));
    expect(realmOf(ann)).toBe(realmOf(bo));
    expect(realmOf(stranger)).not.toBe(realmOf(ann));
    expect(serverSide(ann).player.motion.x).not.toBe(serverSide(bo).player.motion.x);
    await expect(
      visit(url, { ...newIdentity(), room: engineSide(ann).room.record.key }),
    ).rejects.toMatchObject({ reason: 'no-room' });

    const notices = noticesOf(cy);
    await cy.command('map cellar');
    expect(notices).toEqual(['You cannot go there: that room is full.']);
    expect(realmOf(cy).kind).toBeUndefined();

    await go(bo, 'island');
    await go(cy, 'vault');
    expect(realmOf(cy)).toBe(realmOf(ann));
  });

  it('leads back, by way of another kind, to a room that has filled and locked, or has closed', async () => {
    const hero = await visit(url);
    const [home, { roomCode }] = [realmOf(hero), hero];
    await go(hero, 'cellar');
    await go(hero, 'arena');
    expect(realmOf(hero).kind).toBe('duel');
    const others = await Promise.all([1, 2, 3].map(() => visit(url, { ...newIdentity(), room: roomCode })));
    home.room.lock();
    await go(hero, 'island');
    expect(home.players.size).toBe(4);

    await go(hero, 'cellar');
    home.room.close();
    await until(() => others.every(({ status }) => status === 'ended'));
    await go(hero, 'island');
    expect(realmOf(hero)).not.toBe(home);
    expect([realmOf(hero).room.code, hero.roomCode]).toEqual([roomCode, roomCode]);
  });

  it('asks for no second sign-in, and makes no request that a limit on joins could count', async () => {
    hooks.signIn = () => ({ id: 'account', name: 'Signed' });
    const hero = await visit(url, { token: 'once' });
    hooks.signIn = () => Promise.reject(new Refusal('That token is used up.'));
    const fetching = vi.spyOn(globalThis, 'fetch');
    onTestFinished(() => fetching.mockRestore());
    await go(hero, 'cellar');
    expect(hero.hero.name).toBe('Signed');
    expect(fetching.mock.calls.filter(([to]) => new Request(to).url.includes('matchmake'))).toEqual([]);
  });

  it('takes a hero on whom a feature sends as they join each room', async () => {
    const next = { main: 'cellar', raid: 'arena' };
    hooks.on = (step, realm, player) => {
      const map = step === 'arriving' && next[realm.kind ?? 'main'];
      if (map) moveToMap(realm, player, map);
    };
    const hero = await visit(url);
    const statuses = new Set();
    await until(() => statuses.add(hero.status) && hero.mapId === 'arena');
    expect([...statuses]).toEqual(['online']);
  });

  it("keeps a guest's new name, and a mute", async () => {
    const guest = await visit(url, {});
    await guest.request(renameRequest, { name: 'Wanderer' });
    await writeSql(database, "insert into hero_sanctions (hero_id, kind) values (?, 'mute')", guest.hero.id);
    await go(guest, 'cellar');
    expect(guest.hero.name).toBe('Wanderer');
    expect(() => refuseIfMuted(serverSide(guest).player)).toThrow('muted');
  });

  it("shows an operator's rename, and holds a ban, that come just before it", async () => {
    const hero = await visit(url);
    const { id } = hero.hero;
    await writeSql(database, "update heroes set name = 'Renamed' where id = ?", id);
    await go(hero, 'cellar');
    expect(hero.hero.name).toBe('Renamed');
    await writeSql(database, "insert into hero_sanctions (hero_id, kind) values (?, 'ban')", id);
    hero.command('map island').catch(() => {});
    expect(await until(() => hero.endedBy)).toBe('removed');
  });

  it('keeps the code of the room that the hero came from, however long ago that was open', async () => {
    const hero = await visit(url, { ...newIdentity(), room: 'new' });
    const { roomCode } = hero;
    await go(hero, 'cellar');
    const { room } = engineSide(hero);
    await writeSql(database, 'update tidewake_rooms set seen_ms = 0 where room_key = ?', roomCode);
    await room.realm.services.storage.forgetExpired();
    await go(hero, 'island');
    expect(realmOf(hero).room).toMatchObject({ code: roomCode, isPrivate: true });
  });

  it('runs a request that is made on the way in the next room', async () => {
    const hero = await visit(url);
    const { uid, item } = hero.bag[0];
    const asked = new Promise((resolve) => {
      hooks.on = (step) => step === 'leaving' && resolve(hero.request(equipRequest, { uid }));
    });
    await go(hero, 'cellar');
    await asked;
    await until(() => Object.values(hero.hero.worn).includes(item));
    expect(() => uidOf(hero, item)).toThrow('no');
  });
});

describe('a snap to another kind', () => {
  it('is answered once the hero is there', async () => {
    const hero = await visit(url);
    await go(hero, 'cellar');
    const cuts = cutsOf(hero);
    await hero.request(recallRequest, {});
    expect(hero.own.motion).toMatchObject({ map: 0, x: 0, z: 0 });
    await until(() => hero.mapId === 'island');
    expect(cuts).toEqual(['arrival on island']);
    expect(heardOf(hero).at(-1)).toBe('Recall island in main');
  });

  it('sets the hero down at that place, facing as they did', async () => {
    const hero = await visit(url);
    await go(hero, 'cellar');
    const { realm, player } = serverSide(hero);
    snapHero(realm, player, 'Recall', { map: 0, x: -3, z: 9 });
    await until(() => hero.mapId === 'island');
    expect(serverSide(hero).player.motion).toMatchObject({ map: 0, x: -3, z: 9 });
    expect(hero.motion.yaw).toBeCloseTo(player.motion.yaw);
  });

  it('respawns a hero who fell out of the world where the hook says, or here if they cannot go', async () => {
    const [ann, bo, cy] = await visitAsGroup(3);
    async function die(hero: Visitor, map) {
      hooks.respawnAt = () => ({ map, x: 3, z: 4 });
      displace(hero, { x: 99, y: -999, z: 0 });
      const { vitals } = serverSide(hero).player;
      await until(() => vitals.life === 'dead');
      vitals.stepsLeft = 1;
      await until(() => heardOf(hero).at(-1).startsWith('DeathRespawn') && hero.own.motion.y > -9);
      expect(serverSide(hero).player.vitals).toMatchObject({ life: 'alive', health: 100 });
    }
    await go(ann, 'cellar');
    await die(bo, 1);
    expect(serverSide(bo).player.motion).toMatchObject({ map: 1, x: 3, z: 4 });

    const notices = noticesOf(cy);
    await die(cy, 1);
    expect(serverSide(cy).player.motion.map).toBe(0);
    expect(notices).toHaveLength(1);
  });
});

it('respawns a hero under a roof, and not on it, when the hook gives no height', async () => {
  const hero = await visit(url);
  hooks.respawnAt = () => ({ x: 12, z: 0 });
  const { vitals, motion } = serverSide(hero).player;
  Object.assign(vitals, { life: 'dead', health: 0, stepsLeft: 1 });
  await until(() => vitals.life === 'alive');
  expect(motion).toMatchObject({ x: 12, y: 0 });
});

describe('sendToRoom', () => {
  const send = (heroes: Visitor[], ...where) =>
    sendToRoom(
      realmOf(heroes[0]),
      heroes.map((hero) => serverSide(hero).player),
      ...where,
    );

  it('takes players to a room of a kind by key, and gives back those who do not fit', async () => {
    const [ann, bo, cy] = [await visit(url), await visit(url), await visit(url)];
    expect(await send([ann, bo], { kind: 'raid', key: 'finals' }, { map: 'vault' })).toEqual([]);
    expect(await send([cy], { kind: 'raid', key: 'finals' })).toEqual([serverSide(cy).player]);
    await until(() => ann.mapId === 'vault' && bo.mapId === 'vault');
    expect(realmOf(ann)).toBe(realmOf(bo));
  });

  it("keeps a feature's key apart from a group's name", async () => {
    const [ann, bo] = [await visit(url), await visit(url)];
    await go(ann, 'cellar');
    await send([bo], { kind: 'raid', key: ann.hero.id });
    await until(() => bo.mapId === 'cellar');
    expect(realmOf(bo)).not.toBe(realmOf(ann));
  });

  it('takes players to a new private room, and to one by its code', async () => {
    const [ann, bo, cy] = [await visit(url), await visit(url), await visit(url)];
    await send([ann, bo], 'new');
    await until(() => ann.isPrivateRoom && bo.isPrivateRoom);
    expect(bo.roomCode).toBe(ann.roomCode);

    displace(cy, { x: -3, y: 0, z: 9 });
    await go(cy, 'cellar');
    expect(await send([cy], { code: 'not a code' })).toHaveLength(1);
    await send([cy], { code: ann.roomCode.toLowerCase() });
    await until(() => cy.roomCode === ann.roomCode);
    expect(serverSide(cy).player.motion).toMatchObject({ map: 0, x: -3, z: 9 });
  });

  it('throws for what the world does not have', async () => {
    const heroes = [await visit(url)];
    expect(() => send(heroes, { kind: 'toString' })).toThrow('no kind "toString"');
    expect(() => send(heroes, { kind: 'raid' }, { map: 'arena' })).toThrow('"arena" is not in rooms of');
    expect(() => send(heroes, 'new', { map: 'cellar' })).toThrow('not in the main rooms');
    expect(() => send(heroes, { kind: 'raid' }, { spawn: 'x' })).toThrow('no spawn "x"');
  });
});

describe('a hero in a room of a kind', () => {
  it('is found there by a reload though it is full, and starts at the entrance after a logout', async () => {
    const identity = newIdentity();
    const [first, friend] = [await visit(url, { ...identity, room: 'new' }), await visit(url)];
    groups.set(friend.hero.id, first.hero.id);
    displace(first, { x: -3, y: 0, z: 9 });
    await Promise.all([go(first, 'cellar'), go(friend, 'cellar')]);

    const second = await visit(url, identity);
    expect(realmOf(second)).toBe(realmOf(friend));
    expect(second).toMatchObject({ mapId: 'cellar', roomCode: first.roomCode, isPrivateRoom: true });

    await second.leave();
    const third = await visit(url, identity);
    expect(third.motion).toMatchObject({ map: 0, x: -3, z: 9 });
  });

  it('starts at the entrance when another tab asks for another room', async () => {
    const identity = newIdentity();
    const first = await visit(url, identity);
    displace(first, { x: -3, y: 0, z: 9 });
    await go(first, 'cellar');
    const second = await visit(url, { ...identity, room: 'new' });
    expect(second.motion).toMatchObject({ map: 0, x: -3, z: 9 });
  });

  it('stays online when a feature closes it just as they go', async () => {
    const hero = await visit(url);
    await go(hero, 'cellar');
    const { realm, player } = serverSide(hero);
    moveToMap(realm, player, 'arena');
    realm.room.close();
    const statuses = new Set();
    await until(() => statuses.add(hero.status) && hero.mapId !== 'cellar');
    expect([hero.mapId, ...statuses]).toEqual(['arena', 'online']);
  });

  it('is sent home when a feature closes it', async () => {
    const hero = await visit(url);
    const notices = noticesOf(hero);
    await go(hero, 'cellar');
    const { room, realm } = engineSide(hero);
    realm.room.close('The raid is over.');
    await until(() => hero.mapId === 'island' && !matchMaker.getLocalRoomById(room.roomId));
    expect([hero.status, notices]).toEqual(['online', ['The raid is over.']]);
  });
});
