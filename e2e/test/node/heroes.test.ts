import { matchMaker } from '@colyseus/core';
import { joinBot } from '@tidewake/bot-core';
import { RESPAWN, defineFeature } from '@tidewake/schema';
import { DEFAULT_BODY, ROOM_NAME } from '@tidewake/schema/internal';
import { defineServer } from '@tidewake/server-core';
import type { ServerPart } from '@tidewake/server-core/internal';
import { groundDistance, heal, wound } from '@tidewake/sim';
import { LevelFile } from '@tidewake/tools/internal/levels';
import { Watcher, addSystem, engineSide, scratchFolder } from '@tidewake/tools/internal/testing';
import { displace, launchGame, newIdentity, until, waitTicks } from '@tidewake/tools/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { combatStats } from '../../../game/features/combat/client/stats.ts';
import combatServer from '../../../game/features/combat/server.ts';
import { combat } from '../../../game/features/combat/shared.ts';
import { startLink } from '../../src/index.ts';

const blessing = defineFeature({ name: 'blessing', requires: [combat] });
let fights: typeof combatServer extends ServerPart<infer _Types, infer Api> ? Api : never;
const blessingServer = defineServer(blessing, {
  setup(_realm, { use }) {
    fights = use(combatServer);
    // A feature's mistake, which must change no blow.
    fights.onTake((blow) => void (blow.damage = NaN));
    return {};
  },
});

const level = new LevelFile();
level.boxes('floor', [{ foot: [0, -1, 0], size: [80, 1, 80] }]);
const map = { level: { file: 'level.glb' }, home: { x: 0, z: 0 } };
const weapon = (id, starterFor) => ({
  id,
  name: id,
  slots: ['weapon'],
  damage: 10,
  parts: ['stick'],
  colours: { main: '#ffffff' },
  starter: 'worn',
  starterFor,
});
const [FIRST, SECOND] = ['finfolk-broad', 'islander-broad'];
const items = { offeredBodies: [FIRST, SECOND], items: [weapon('club', [FIRST]), weapon('wand', [SECOND])] };
const server = await launchGame({
  features: [blessing],
  parts: [blessingServer],
  world: {
    island: map,
    maps: { cellar: map },
    movement: { dashSpeed: 0, jumpHeight: 0 },
    vitals: { downedSeconds: 0.5, deadSeconds: 0.1, reviveSeconds: 0.2 },
  },
  files: { 'level.glb': await level.toGlb(), 'items.json': Buffer.from(JSON.stringify(items)) },
  args: ['--log-level=silent'],
});

async function join(options = {}, url = server.url) {
  const watcher = await Watcher.join(url, options);
  onTestFinished(() => watcher.leave());
  const { connection } = watcher;
  const { realm, player, room } = engineSide(connection);
  const hurt = (damage) => wound(player.vitals, damage, realm.world.vitals);
  return { watcher, connection, hero: connection.hero, realm, player, room, hurt };
}

async function joinSlowly() {
  const link = await startLink({ url: server.url, roundTripMs: 150 });
  onTestFinished(() => link.stop());
  return join({}, link.url);
}

const bodyOf = (base) => ({ body: { ...DEFAULT_BODY, base } });

it('ignores the buttons of a dash and a jump that are off', async () => {
  const { connection, player } = await join();
  const { x, z, dashSteps } = player.motion;
  connection.setIntent({ dash: true, jump: true });
  await waitTicks(connection, 6);
  expect(player.motion).toMatchObject({ x, z, dashSteps, grounded: true });
  expect(connection.correctedUnits).toBe(0);
});

describe('bodies', () => {
  it('gives each its own starter gear, and the first offered to a client that names none', async () => {
    const heroes = [await join(), await join(bodyOf(SECOND))];
    expect(heroes.map(({ hero, connection }) => [hero.body.base, hero.worn, connection.bag])).toEqual([
      [FIRST, { weapon: 'club' }, []],
      [SECOND, { weapon: 'wand' }, []],
    ]);
  });

  it('refuses one that is not offered to a new hero, but lets a stored hero in', async () => {
    const identity = newIdentity();
    await expect(join({ ...identity, ...bodyOf('islander-slim') }).then(() => 'joined')).rejects.toThrow(
      'body',
    );
    await (await join(identity)).watcher.leave();
    expect((await join({ ...identity, ...bodyOf('islander-slim') })).hero.body.base).toBe(FIRST);
  });

  it('gives bots the offered ones in turn', async () => {
    const setup = { features: [], parts: [], secretFile: `${scratchFolder()}/secret` };
    const bots = await Promise.all([0, 1].map((index) => joinBot(setup, { url: server.url, index })));
    for (const { connection } of bots) onTestFinished(() => connection.leave());
    expect(bots.map(({ connection }) => connection.hero.body.base)).toEqual([FIRST, SECOND]);
  });

  it('changes body and tint in one update, which a late joiner sees', async () => {
    const { connection, hero, player } = await join();
    const updates = [];
    connection.onAppearance(() => updates.push([hero.body.base, hero.tint]));
    player.setAppearance({ body: 'islander-slim' });
    player.setAppearance({ tint: '#ff0000' });
    const late = await join();
    await until(() => late.connection.heroes.has(hero.id));
    expect(updates).toEqual([['islander-slim', '#ff0000']]);
    expect(late.connection.heroes.get(hero.id)).toMatchObject({
      body: { base: 'islander-slim' },
      tint: '#ff0000',
    });
    player.setAppearance({ body: null });
    await until(() => updates.length === 2);
    expect(updates[1]).toEqual([FIRST, '#ff0000']);
    expect(() => player.setAppearance({ body: 'dragon' })).toThrow('no body "dragon"');
    expect(() => player.setAppearance({ tint: 'red' })).toThrow('must be a colour');
  });
});

describe('bonuses', () => {
  it('adds those of two features, keeps the bar as full, and heals and respawns to the new most', async () => {
    const { hero, player, realm, hurt, watcher } = await join();
    hurt(50);
    player.setBonus(blessing, { health: 150, speedFactor: 2 });
    player.setBonus(combat, { health: 50, speedFactor: 1.5 });
    expect([player.vitals.health, player.maxHealth, player.motion.runFactor]).toEqual([150, 300, 3]);
    heal(player.vitals, 1000, realm.world.vitals);
    expect(player.vitals.health).toBe(300);
    hurt(300);
    await until(() => watcher.cuts.length > 0);
    expect([hero.health, hero.maxHealth]).toEqual([300, 300]);
    player.setBonus(blessing, {});
    await until(() => hero.maxHealth === 150 && hero.health === 150);
  });

  it('names the value that is bad', async () => {
    const { player } = await join();
    for (const bonus of [{ health: NaN }, { health: 0.5 }, { speedFactor: -1 }, { speed: 2 }])
      expect(() => player.setBonus(blessing, bonus)).toThrow(Object.keys(bonus)[0]);
  });

  it('is predicted after one correction', async () => {
    const { connection, player, watcher } = await joinSlowly();
    connection.setIntent({ move: { x: 1, z: 0 } });
    await waitTicks(connection, 10);
    player.setBonus(blessing, { speedFactor: 2 });
    const totals = new Set([0]);
    const from = connection.correctedUnits;
    for (let tick = 0; tick < 30; tick++) {
      await waitTicks(connection, 1);
      totals.add(connection.correctedUnits - from);
    }
    expect([totals.size, watcher.cuts]).toEqual([2, []]);
    expect(connection.hero.velocity.x).toBeCloseTo(12, 1);
  });

  it.each(['a takeover', 'a takeover in another room', 'a restart', 'a logout'])('after %s', async (what) => {
    const identity = newIdentity();
    const { player, room, realm, watcher } = await join(identity);
    player.setBonus(blessing, { health: 200, speedFactor: 2 });
    player.setAppearance({ body: SECOND, tint: '#0000ff' });
    fights.setBonus(player, blessing, { armour: 7 });
    let code = room.record.key;
    if (what === 'a takeover in another room')
      code = matchMaker.getLocalRoomById((await matchMaker.createRoom(ROOM_NAME, {})).roomId).record.key;
    if (what === 'a restart') realm.closing = true;
    if (what === 'a restart' || what === 'a logout') {
      await watcher.leave();
      await until(() => !realm.players.has(player.id));
      realm.closing = false;
    }
    const { hero, connection } = await join({ ...identity, room: code });
    await waitTicks(connection, 4);
    const { armour } = combat.ownOf(connection.own);
    expect([
      hero.health,
      hero.maxHealth,
      connection.motion.runFactor,
      hero.body.base,
      hero.tint,
      armour,
    ]).toEqual(
      what === 'a logout' ? [100, 100, 1, FIRST, undefined, undefined] : [300, 300, 2, SECOND, '#0000ff', 7],
    );
  });
});

describe('combat', () => {
  it('deals what the bag shows, lets a listener change a blow, and names the kind that was killed', async () => {
    const { connection, player, hero, realm } = await join();
    const [blows, kinds] = [[], []];
    fights.foes.add({
      kind: 'rat',
      at: { x: 1, y: 0, z: 0 },
      radius: 0.5,
      hit: (_by, damage) => blows.push(damage) === 2,
    });
    fights.onDefeat(({ kind }) => kinds.push(kind));
    fights.onDeal((blow) => void (blow.damage *= blows.length === 0 ? 1 : 2));
    fights.onTake((blow) => void (blow.damage -= 1));
    fights.setBonus(player, blessing, { damage: 4, armour: 30 });
    fights.setBonus(player, combat, { damageFactor: 1.5 });
    displace(connection, { x: 0, y: 0, z: 0 });
    connection.setIntent({ aim: { x: 1, z: 0 }, attack: true });
    await until(() => kinds.length > 0);
    fights.strikeHero(player, 20);

    const stats = combatStats(connection.items, combat.configOf(realm.world), () =>
      combat.ownOf(connection.own),
    );
    expect(stats.map(({ ofOutfit }) => ofOutfit(hero.worn))).toEqual([21, 30]);
    expect([blows, kinds, player.vitals.health]).toEqual([[21, 42], ['rat'], 91]);
  });
});

describe('hooks', () => {
  it.each([0, 1])(
    'respawns on map %d in one cut, facing the way chosen despite inputs under way',
    async (index) => {
      const { connection, watcher, realm, player, hurt } = await joinSlowly();
      const other = await join();
      addSystem(realm, { respawnAt: () => ({ x: 9, z: 7, map: index, yawDegrees: 90 }) });
      connection.setIntent({ aim: { x: 1, z: 0 }, move: { x: 1, z: 0 } });
      let arrivals = 0;
      connection.onArrival(() => arrivals++);
      hurt(100);
      await until(() => watcher.cuts.length > 0);
      await waitTicks(connection, 10);
      expect([watcher.cuts.map(({ reason }) => reason), arrivals]).toEqual([[RESPAWN], 0]);
      expect(player.motion).toMatchObject({ x: 9, z: 7, map: index });
      expect(connection.hero.yaw).toBeCloseTo(Math.PI / 2);
      expect(other.watcher.cuts).toHaveLength(index === 0 ? 1 : 0);
    },
  );

  it('respawns at home if every hook throws or gives a bad place', async () => {
    const { watcher, realm, player, hurt } = await join();
    for (const place of [{ x: NaN, z: 0 }, { x: 500, z: 0 }, { x: 9, z: 9, map: 7 }, Promise.resolve()])
      addSystem(realm, { respawnAt: () => place });
    addSystem(realm, { respawnAt: () => expect.fail('A mistake') });
    hurt(100);
    await until(() => watcher.cuts.length > 0);
    expect(groundDistance(player.motion, { x: 0, z: 0 })).toBe(0);
  });

  it('lets only those who may help do so, and tells both screens who they are', async () => {
    const [fallen, other] = [await join(), await join()];
    for (const { connection } of [fallen, other]) displace(connection, { x: 5, y: 0, z: 5 });
    let isFriend = false;
    addSystem(fallen.realm, { mayRevive: () => isFriend });
    const views = () => [fallen.hero, other.connection.heroes.get(fallen.hero.id)];
    fallen.hurt(100);
    await until(() => views().every((view) => view?.life === 'downed'));
    expect([views().map(({ helperIds }) => helperIds), fallen.player.vitals.helpedSteps]).toEqual([
      [[], []],
      0,
    ]);
    isFriend = true;
    await until(() => views().every(({ helperIds }) => helperIds?.[0] === other.hero.id));
    await until(() => fallen.hero.life === 'alive');
    expect([fallen.hero.health, fallen.hero.helperIds]).toEqual([50, undefined]);
  });
});
