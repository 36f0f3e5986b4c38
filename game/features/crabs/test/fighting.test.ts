import type { Connection } from '@tidewake/netcode';
import { readPose } from '@tidewake/schema/internal';
import { groundDistance } from '@tidewake/sim';
import {
  displace,
  launchGame,
  serverSide,
  startLink,
  uidOf,
  until,
  waitTicks,
} from '@tidewake/tools/testing';
import { Watcher, addSystem } from '@tidewake/tools/internal/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { combat } from '../../combat/shared.ts';
import { creatures } from '../../creatures/shared.ts';
import { ON_THE_FLATS } from '../../flats/test/on-the-flats.ts';
import { crabs } from '../shared.ts';

const HEALTH = 1000;
/** 1.6 u of stick, to the edge of a crab 0.5 u in radius. */
const REACH = 2.1;
const WEST = { x: -1, z: 0 };

// These crabs go only for whoever hit them last, and follow however far.
const server = await launchGame({
  features: [crabs],
  world: {
    vitals: { campHealPerSecond: 0 },
    crabs: { perTide: 0, health: HEALTH, sightRadius: 0, leashRadius: 100, knockback: 0 },
  },
});

const westOf = (units: number) => ({ x: ON_THE_FLATS.x - units, z: ON_THE_FLATS.z });

async function stand(watcher: Watcher, units: number): Promise<void> {
  displace(watcher.connection, westOf(units));
  await until(() => watcher.distanceOf(watcher.id, westOf(units)) < 0.01);
}

async function join(roundTripMs = 0): Promise<Watcher> {
  const link = await startLink({ url: server.url, roundTripMs });
  const watcher = await Watcher.join(link.url);
  onTestFinished(() => watcher.leave().then(link.stop));
  watcher.connection.setIntent({ aim: WEST });
  await watcher.connection.command('tide low');
  await stand(watcher, 0);
  await until(() => Math.abs(serverSide(watcher.connection).player.motion.yaw) > 3);
  return watcher;
}

/** Calls up a crab 4 u to the west, and gives it as the server has it. */
async function summon({ connection }: Watcher) {
  const { live } = creatures.stateOf(serverSide(connection).realm.state);
  await connection.command('summon crab');
  const [id, crab] = [...live].at(-1)!;
  await until(() => crab.mode === 'roaming');
  return { id, crab, at: () => readPose(crab, { x: 0, z: 0, yaw: 0, lift: 0 }) };
}

function tap(connection: Connection): void {
  connection.setIntent({ attack: true });
  connection.setIntent({ attack: false });
}

async function provoke(watcher: Watcher, crab: { health: number }): Promise<void> {
  const { health } = crab;
  await stand(watcher, 2.1);
  tap(watcher.connection);
  await until(() => crab.health < health);
}

describe('at 150 ms', () => {
  type Crab = Awaited<ReturnType<typeof summon>>;

  /** Swings in the frame that shows the crab passing this distance, on its way out or in. */
  async function swingWhenShown(attacker: Watcher, { id, crab, at }: Crab, units: number, way: 'out' | 'in') {
    const { connection } = attacker;
    const { realm, player } = serverSide(connection);
    const views = connection.track((state) => creatures.stateOf(state).live);
    const { health } = crab;
    const judged = new Promise<number>((resolve) =>
      addSystem(realm, {
        stepped: (who) =>
          who === player &&
          combat.motionOf(who.motion).swingSteps === 0 &&
          resolve(groundDistance(at(), player.motion)),
      }),
    );
    const isPast = () =>
      groundDistance(views.get(id)!.position, connection.hero.position) > units === (way === 'out');

    await until(() => !isPast(), { everyMs: 1 });
    await until(isPast, { everyMs: 1 });
    tap(connection);
    const trueDistance = await judged;
    await waitTicks(connection, 15);
    return { damage: health - crab.health, trueDistance };
  }

  it('a swing that hits on the screen hits, though the crab has run out of reach on the server', async () => {
    const [attacker, bait] = [await join(150), await join()];
    const summoned = await summon(bait);
    await stand(attacker, 5);
    await provoke(bait, summoned.crab);
    displace(bait.connection, westOf(20));
    const { damage, trueDistance } = await swingWhenShown(attacker, summoned, REACH - 0.35, 'out');
    expect(trueDistance).toBeGreaterThan(REACH + 0.2);
    expect(damage).toBe(10);
  });

  it('a swing that falls short on the screen misses, though the crab has run into reach on the server', async () => {
    const attacker = await join(150);
    const summoned = await summon(attacker);
    await provoke(attacker, summoned.crab);
    await stand(attacker, -8);
    await waitTicks(attacker.connection, 4);
    const { damage, trueDistance } = await swingWhenShown(attacker, summoned, REACH + 0.6, 'in');
    expect(trueDistance).toBeLessThan(REACH + 0.2);
    expect(damage).toBe(0);
  });

  it('a second swing inside the 0.4 s cooldown does nothing, and one after it hits', async () => {
    const attacker = await join(150);
    const { connection } = attacker;
    const { crab } = await summon(attacker);
    await stand(attacker, 2.1);

    attacker.pause();
    const { nowMs } = attacker.frame();
    for (const laterMs of [1, 100]) {
      tap(connection);
      attacker.frame(nowMs + laterMs);
    }
    attacker.resume();
    await until(() => crab.health < HEALTH);
    await waitTicks(connection, 30);
    expect(crab.health).toBe(HEALTH - 10);

    tap(connection);
    await expect.poll(() => crab.health).toBe(HEALTH - 20);
  });
});

it('hurts the crab by the weapon, and not a friend who stands in the arc', async () => {
  const [attacker, friend] = [await join(), await join()];
  await attacker.connection.command('give anchor');
  await attacker.connection.equip(uidOf(attacker.connection, 'anchor'));
  const { crab } = await summon(attacker);
  await stand(friend, 3);
  await provoke(attacker, crab);
  expect(HEALTH - crab.health).toBe(combat.itemOf(attacker.connection.items.get('anchor')!).damage);
  expect(serverSide(friend.connection).player.vitals.health).toBe(100);
});

it('pinches for 20, and for less through a breastplate', async () => {
  const hero = await join();
  const { vitals } = serverSide(hero.connection).player;
  await provoke(hero, (await summon(hero)).crab);
  await until(() => vitals.health < 100);
  expect(vitals.health).toBe(80);

  await hero.connection.equip(uidOf(hero.connection, 'breastplate'));
  const before = vitals.health;
  await until(() => vitals.health < before);
  // 4 armour, where 30 halves a blow: 20 × 30 / 34, rounded up.
  expect(before - vitals.health).toBe(18);
});

it('names the creatures that can be summoned', async () => {
  const { connection } = await join();
  await expect(connection.command('summon kraken')).rejects.toThrow('Say which creature: crab.');
});
