// The feature API, from a server's side and a client's, with features that exist only here.
import { schema, t } from '@colyseus/schema';
import { connect, type Connection } from '@tidewake/netcode';
import { Refusal, defineFeature, poseFields } from '@tidewake/schema';
import { ROOM_NAME, type Feature } from '@tidewake/schema/internal';
import { addItem } from '@tidewake/sim';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { sleep, startLink, until } from '../src/servers/index.ts';
import { launchGame, newIdentity, visit } from '../src/testing/index.ts';
import { runSql, writeSql } from '../src/testing/sqlite-file.ts';
import { engineSide } from '../src/testing/local-server.ts';

const xp = defineFeature({ name: 'xp', stored: z.object({ points: z.int().default(0) }) });
const gold = defineFeature({ name: 'gold', stored: z.object({ coins: z.int().default(5) }) });
const glide = defineFeature({
  name: 'glide',
  state: {
    hero: { aura: t.uint8().default(0) },
    own: { keys: t.array('string') },
    room: { kites: t.map(schema(poseFields())).view() },
  },
  buttons: ['glide'],
  predicted: { fuel: t.float32().default(1), uses: t.uint8().default(0) },
  step(motion, input) {
    if (!input.glide) return undefined;
    motion.fuel *= 0.97;
    motion.uses += 1.4;
    return { speedFactor: 1 + motion.fuel };
  },
});

const { url, database } = await launchGame({ features: [xp, gold, glide], args: ['--log-level=silent'] });
const savedOf = ({ hero }: Connection, feature: string) =>
  runSql<{ value: string }>(
    database,
    'select value from hero_values where hero_id = ? and feature = ?',
    hero.id,
    feature,
  )[0]?.value;
const addPoint = ({ points }: { points: number }) => ({ points: points + 1 });

describe('a stored value', () => {
  it('counts every one of many updates at once, and goes to its owner alone, now and at the next join', async () => {
    const identity = newIdentity();
    const [hero, other] = [await visit(url, identity), await visit(url)];
    const { player } = engineSide(hero);
    await Promise.all(Array.from({ length: 10 }, () => player.update(xp, addPoint)));
    expect(player.read(xp)).toEqual({ points: 10 });
    await until(() => hero.stored(xp).points === 10);
    expect([other.stored(xp).points, other.state.own.has(hero.hero.id)]).toEqual([0, false]);

    await hero.leave();
    expect((await visit(url, identity)).stored(xp)).toEqual({ points: 10 });
  });

  it('commits with gear and with another feature, or not at all', async () => {
    const hero = await visit(url);
    const { player } = engineSide(hero);
    const buy = (fails: boolean) =>
      player.gear.change(async (inventory, transaction) => {
        await player.update(gold, ({ coins }) => ({ coins: coins - 2 }), transaction);
        await player.update(xp, addPoint, transaction);
        if (fails) throw new Refusal('Sold out.');
        return addItem(inventory, { uid: 'bought', item: 'oar' });
      });
    const holdings = () => [
      player.read(gold).coins,
      player.read(xp).points,
      player.gear.inventory.bag.length,
    ];

    await expect(buy(true)).rejects.toThrow('Sold out.');
    expect([holdings(), savedOf(hero, 'gold')]).toEqual([[5, 0, 3], undefined]);
    await buy(false);
    expect([holdings(), savedOf(hero, 'gold')]).toEqual([[3, 1, 4], '{"coins":3}']);
  });

  it("is refused under an older claim, in another hero's write, and if it fails its schema", async () => {
    const identity = newIdentity();
    const [hero, other] = [await visit(url, identity), engineSide(await visit(url)).player];
    const { player } = engineSide(hero);
    await expect(player.update(xp, () => ({ points: 0.5 }))).rejects.toThrow('could not save');
    await expect(
      other.stored.write((transaction) => player.update(xp, addPoint, transaction)),
    ).rejects.toThrow('could not save');

    const { values } = player;
    await visit(url, identity);
    await expect(values.update(xp, addPoint)).rejects.toThrow('somewhere else');
    expect(savedOf(hero, 'xp')).toBeUndefined();
  });

  it.each(['{"points":"many"}', 'null', '{"poi'])(
    'is never overwritten when what is saved is %s',
    async (saved) => {
      const identity = newIdentity();
      const first = await visit(url, identity);
      await writeSql(database, `insert into hero_values values (?, 'xp', ?)`, first.hero.id, saved);
      const logged = vi.spyOn(engineSide(first).realm.services.log, 'error');
      const hero = await visit(url, identity);

      expect(logged).toHaveBeenCalledWith(
        expect.objectContaining({ feature: 'xp' }),
        expect.stringContaining('schema'),
      );
      await expect(engineSide(hero).player.update(xp, addPoint)).rejects.toThrow('cannot be read');
      expect([hero.stored(xp).points, savedOf(hero, 'xp')]).toEqual([0, saved]);
    },
  );

  it('keeps keys that its schema has dropped', async () => {
    const hero = await visit(url);
    await writeSql(
      database,
      `insert into hero_values values (?, 'xp', '{"rank":2,"points":1}')`,
      hero.hero.id,
    );
    await engineSide(hero).player.update(xp, addPoint);
    expect(savedOf(hero, 'xp')).toBe('{"rank":2,"points":2}');
  });
});

describe('a predicted rule', () => {
  async function glideFor(features: Feature[]) {
    const link = await startLink({ url, roundTripMs: 200 });
    onTestFinished(() => link.stop());
    const hero = await visit(link.url, { ...newIdentity(), features });
    await sleep(1000);
    for (const isDown of [true, false, true, false]) {
      hero.setIntent({ move: { x: 0.6, z: isDown ? 0.3 : -0.7 }, glide: isDown });
      await sleep(700);
    }
    return hero;
  }

  it('is never corrected at 200 ms, with no rounding of its own', async () => {
    const hero = await glideFor([glide]);
    expect(hero.correctedUnits).toBe(0);
    expect(glide.motionOf(hero.motion).fuel).toBe(glide.motionOf(engineSide(hero).player.motion).fuel);
    expect(glide.motionOf(hero.motion).fuel).toBeLessThan(0.3);
  });

  it('works for a client that did not bring it, which is corrected instead', async () => {
    const hero = await glideFor([]);
    expect(hero.correctedUnits).toBeGreaterThan(1);
    expect(glide.motionOf(engineSide(hero).player.motion).fuel).toBeLessThan(0.3);
  });

  it('hears a tap from deep in the burst that follows a stall', async () => {
    const link = await startLink({ url });
    onTestFinished(() => link.stop());
    const hero = await visit(link.url);
    const stall = link.stall(1500);
    await sleep(200);
    hero.setIntent({ glide: true });
    hero.setIntent({ glide: false });
    await stall;
    await until(() => glide.motionOf(engineSide(hero).player.motion).uses === 1);
  });

  it('turns away a client that brings another version of it', async () => {
    const features = [defineFeature({ name: 'glide', buttons: ['glide'] })];
    await expect(connect({ url, ...newIdentity(), features })).rejects.toMatchObject({ reason: 'outdated' });
  });
});

it("carries a feature's state for a hero to another island, with no help from it", async () => {
  const identity = newIdentity();
  const first = await visit(url, identity);
  const { player } = engineSide(first);
  glide.heroOf(player.hero).aura = 7;
  glide.ownOf(player.own).keys.push('brass');
  glide.motionOf(player.motion).fuel = 0.25;

  const { matchMaker } = await import('@colyseus/core');
  const second = await visit(url, {
    ...identity,
    room: matchMaker.getLocalRoomById((await matchMaker.createRoom(ROOM_NAME, {})).roomId).record.key,
  });
  expect(second.roomCode).not.toBe(first.roomCode);
  expect([
    glide.heroOf(second.hero.state).aura,
    [...glide.ownOf(second.own).keys],
    glide.motionOf(second.motion).fuel,
  ]).toEqual([7, ['brass'], 0.25]);
});

it('gives a client an empty map until it is shown an entry', async () => {
  expect(glide.stateOf((await visit(url)).state).kites.size).toBe(0);
});
