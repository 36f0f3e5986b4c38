import type { Connection } from '@tidewake/netcode';
import { BAG_SIZE } from '@tidewake/schema';
import { readPose } from '@tidewake/schema/internal';
import { groundDistance } from '@tidewake/sim';
import {
  displace,
  launchGame,
  newIdentity,
  noticesOf,
  serverSide,
  uidOf,
  until,
  visit,
  waitTicks,
} from '@tidewake/tools/testing';
import { failWrites, runSql } from '@tidewake/tools/internal/testing';
import { describe, expect, it } from 'vitest';
import { ON_THE_FLATS, skipTo } from '../../flats/test/on-the-flats.ts';
import { tideOf } from '../../tide/shared/clock.ts';
import { salvage, scrapRequest } from '../shared.ts';
import { NOTHING_WASHED_UP, lossesOf, lying } from './carrying.ts';

const server = await launchGame({
  features: [salvage],
  world: {
    ...NOTHING_WASHED_UP,
    vitals: { ...NOTHING_WASHED_UP.vitals, downedSeconds: 1, deadSeconds: 0.3 },
  },
  args: ['--log-level=silent'],
});

function purse({ state, hero }: Connection) {
  const { carried, banked } = salvage.ownOf(state.own.get(hero.id)!);
  return { carried, banked };
}

async function onTheFlats(identity = newIdentity()) {
  const visitor = await visit(server.url, identity);
  await visitor.command('tide low');
  displace(visitor, ON_THE_FLATS);
  return visitor;
}

/** Drops something beside the hero, and gives its key and its place. */
async function drop(connection: Connection, what: string) {
  displace(connection, ON_THE_FLATS);
  await connection.command(`drop ${what}`);
  const [key, pickup] = [...lying(connection)].at(-1)!;
  return { key, at: readPose(pickup, { x: 0, z: 0, yaw: 0, lift: 0 }) };
}

/** A chest and a cask: 8 + 3. */
async function carryEleven(identity = newIdentity()) {
  const visitor = await onTheFlats(identity);
  for (const what of ['chest', 'cask']) {
    const { key, at } = await drop(visitor, what);
    displace(visitor, at);
    await until(() => !lying(visitor).has(key));
  }
  await expect.poll(() => purse(visitor)).toEqual({ carried: 11, banked: 0 });
  return visitor;
}

describe('a pick-up', () => {
  it('goes to one of two heroes who reach it in the same tick', async () => {
    const pair = [await onTheFlats(), await onTheFlats()];
    for (const what of ['chest', 'trident', 'chest', 'trident']) {
      for (const hero of pair) displace(hero, ON_THE_FLATS);
      const { key, at } = await drop(pair[0]!, what);
      for (const hero of pair) displace(hero, at);
      await until(() => !lying(pair[0]!).has(key));
    }
    await Promise.all(pair.map((hero) => hero.command('tide low')));
    expect(purse(pair[0]!).carried + purse(pair[1]!).carried).toBe(16);
    expect(pair.flatMap(({ bag }) => bag.filter(({ item }) => item === 'trident'))).toHaveLength(2);
  });

  it('stays on the ground while the bag is full, and is taken once scrapping has made room', async () => {
    const hero = await onTheFlats();
    const notices = noticesOf(hero);
    await Promise.all(Array.from({ length: BAG_SIZE - hero.bag.length }, () => hero.command('give oar')));
    const { key, at } = await drop(hero, 'trident');
    displace(hero, at);
    await until(() => notices.length > 0);
    await waitTicks(hero, 15);
    expect(notices).toEqual(['Your bag is full. Scrap something to make room.']);
    expect(salvage.stateOf(hero.state).pickups.get(key)?.item).toBe('trident');

    await hero.request(scrapRequest, { uid: uidOf(hero, 'oar') });
    await until(() => !salvage.stateOf(hero.state).pickups.has(key));
    expect(hero.bag.filter(({ item }) => item === 'trident')).toHaveLength(1);
  });

  it.each([
    ['chest', 'salvage', { carried: 8, bag: 3 }],
    ['trident', 'items', { carried: 0, bag: 4 }],
  ])(
    'stays on the ground when the write for a %s fails, and is taken once later',
    async (what, table, then) => {
      const hero = await onTheFlats();
      const notices = noticesOf(hero);
      const has = () => ({ carried: purse(hero).carried, bag: hero.bag.length });
      const { key, at } = await drop(hero, what);
      const mend = await failWrites(server.database, `insert on ${table}`);
      displace(hero, at);
      await until(() => notices.some((text) => text.includes('could not save')));
      expect(lying(hero).has(key)).toBe(true);
      expect(has()).toEqual({ carried: 0, bag: 3 });

      await mend();
      await until(() => !lying(hero).has(key));
      await expect.poll(has).toEqual(then);
    },
  );

  it('is left by a fallen hero, and washed away at high water', async () => {
    const hero = await onTheFlats();
    const { key, at } = await drop(hero, 'chest');
    await hero.command('hurt 100');
    displace(hero, at);
    await until(() => serverSide(hero).player.motion.snaps > 0);
    expect(lying(hero).has(key)).toBe(true);
    await hero.command('tide high');
    await expect.poll(() => lying(hero).size).toBe(0);
  });
});

describe('carried salvage', () => {
  it('is banked in camp, and nobody else is sent the numbers', async () => {
    const [hero, other] = [await carryEleven(), await visit(server.url)];
    displace(hero, hero.island.home);
    await expect.poll(() => purse(hero)).toEqual({ carried: 0, banked: 11 });
    expect([...other.state.own.keys()]).toEqual([other.hero.id]);
  });

  it('grows by the value of what is scrapped, once for two clicks, and never from what is worn', async () => {
    const hero = await onTheFlats();
    await hero.command('give iron-helm');
    const uid = uidOf(hero, 'iron-helm');
    const clicks = await Promise.allSettled([1, 2].map(() => hero.request(scrapRequest, { uid })));
    expect(clicks.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);

    const hat = uidOf(hero, 'straw-hat');
    await hero.equip(hat);
    await expect(hero.request(scrapRequest, { uid: hat })).rejects.toThrow('Take that off first.');
    expect(purse(hero).carried).toBe(salvage.itemOf(hero.items.get('iron-helm')!).value);
  });

  it('is halved by the tide, in the favour of the hero', async () => {
    const hero = await carryEleven();
    await hero.command('tide high');
    await expect.poll(() => purse(hero)).toEqual({ carried: 6, banked: 0 });
  });

  it('is lost by a death, and not banked on waking at home, even if the toll cannot be written at first', async () => {
    const hero = await carryEleven();
    const notices = noticesOf(hero);
    const mend = await failWrites(server.database, 'insert on salvage');
    await hero.command('hurt 100');
    await until(() => notices.length > 0);
    await mend();
    await expect.poll(() => purse(hero)).toEqual({ carried: 0, banked: 0 });
  });
});

describe('a reload', () => {
  it('on dry flats costs nothing', async () => {
    const identity = newIdentity();
    await (await carryEleven(identity)).leave();
    const back = await visit(server.url, identity);
    await until(() => purse(back).carried > 0);
    await waitTicks(back, 15);
    expect(purse(back)).toEqual({ carried: 11, banked: 0 });
  });

  it('in the flood pays the toll once, is told so, and finds the same tide', async () => {
    const identity = newIdentity();
    const hero = await carryEleven(identity);
    skipTo(hero, 60);
    await waitTicks(hero, 2);
    await hero.leave();
    const back = await visit(server.url, identity);
    const losses = lossesOf(back);
    await until(() => purse(back).carried > 0);
    await waitTicks(back, 15);
    expect(purse(back)).toEqual({ carried: 6, banked: 0 });
    expect(losses).toEqual([{ amount: 5, cause: 'tide' }]);
    expect(tideOf(back).phase).toBe('rising');
    expect(back.hero.position.y).toBeGreaterThan(back.island.water!.highLevel);
  });

  it('that waits out the flood pays the toll before anything is banked', async () => {
    const identity = newIdentity();
    const [hero, friend] = [await carryEleven(identity), await visit(server.url)];
    await hero.leave();
    await friend.command('tide high');
    const back = await visit(server.url, identity);
    expect(groundDistance(back.hero.position, back.island.home)).toBeLessThan(2);
    await expect.poll(() => purse(back)).toEqual({ carried: 0, banked: 6 });
  });

  it('while down is a death', async () => {
    const identity = newIdentity();
    const hero = await carryEleven(identity);
    await hero.command('hurt 100');
    await hero.leave();
    const back = await visit(server.url, identity);
    await until(() => back.hero.health === 100);
    await expect
      .poll(() =>
        runSql(server.database, 'select carried, banked from salvage where hero_id = ?', back.hero.id),
      )
      .toEqual([{ carried: 0, banked: 0 }]);
  });
});
