import { RESPAWN } from '@tidewake/schema';
import { moveToMap, snapHero } from '@tidewake/server-core';
import { wound } from '@tidewake/sim';
import { displace, until, waitTicks, worldWith } from '@tidewake/tools/testing';
import { expect, it, onTestFinished } from 'vitest';
import { combat } from '../shared.ts';
import { aimAt, attack, launchArena } from './arena.ts';

const BOLT = { speed: 400, range: 40, radius: 0.15 };
const join = await launchArena({
  vitals: { downedSeconds: 0, deadSeconds: 0.001 },
  combat: {
    weapon: 'none',
    creditSeconds: 2.5,
    weapons: {
      blaster: { damage: 25, cooldownSeconds: 0.1, projectile: BOLT },
      mortar: { damage: 25, projectile: { speed: 20, range: 40, gravity: 20 } },
      glove: { damage: 0, knockback: { speed: 10, lift: 6 } },
    },
  },
});
const at = (x, z = 0, y = 0) => ({ x, y, z });

/** An armed hero who aims at an enemy, and the defeats in their room. */
async function duel(weapon, from, to, roundTripMs = 0) {
  const [one, other] = await Promise.all([join(0, from, roundTripMs), join(1, to, roundTripMs)]);
  const defeats = [];
  onTestFinished(one.api.onHeroDefeat(({ player, by, cause }) => defeats.push([player.id, by?.id, cause])));
  one.api.setWeapon(one.player, weapon);
  aimAt(one.connection, to);
  const wait = (ticks) => waitTicks(one.connection, ticks);
  const strike = () => (attack(one.connection), wait(8));
  await wait(8);
  return { one, other, defeats, wait, strike };
}

it('a hero attacks only while they have a weapon, on their own screen too', async () => {
  const { one, other, wait, strike } = await duel(undefined, at(0), at(1));
  const seen = [];
  for (const weapon of [undefined, 'blaster', 'none']) {
    one.api.setWeapon(one.player, weapon);
    await wait(4);
    await strike();
    seen.push([one.shots.preview() !== undefined, one.connection.hero.swings, other.player.vitals.health]);
  }
  expect(seen).toEqual([
    [false, 0, 100],
    [true, 1, 75],
    [false, 1, 75],
  ]);
  expect(() => one.api.setWeapon(one.player, 'constructor')).toThrow('no weapon "constructor"');
  expect(() => worldWith([combat], { combat: { weapon: 'blaster' } })).toThrow('Must be an id from');
});

it('a shot passes through a team-mate and stops at an enemy, and the fourth is a kill', async () => {
  const friend = await join(0, at(4));
  const { one, other, defeats, strike } = await duel('blaster', at(0), at(8));
  for (let shot = 0; shot < 4; shot++) await strike();
  expect(one.landings[0].x).toBeCloseTo(8 - 0.35 - BOLT.radius, 1);
  expect(friend.player.vitals.health).toBe(100);
  expect(one.hitIds).toEqual(Array(4).fill(other.player.id));
  expect(defeats).toEqual([[other.player.id, one.player.id, 'blow']]);
});

it('a shot follows the pitch, up to a tower and down from it', async () => {
  const { one, other, wait, strike } = await duel('blaster', at(1), at(-9.3, 0, 6));
  const pitch = Math.atan2(6, 10.3);
  await strike();
  expect(one.hitIds).toEqual([]);

  one.api.setWeapon(other.player, 'blaster');
  aimAt(one.connection, at(-9.3), pitch);
  aimAt(other.connection, at(1), -pitch);
  await wait(4);
  attack(other.connection);
  await strike();
  expect([one, other].map(({ player }) => player.vitals.health)).toEqual([75, 75]);
});

it('the crosshair is where the shot lands: at a wall, on the floor after an arc, or at the end of its range', async () => {
  const { one, wait, strike } = await duel('blaster', at(0), at(0, 30));
  // The mortar's shell is 0.9 + 20 sin(0.2) t - 10 t² high, which is 0 at t = 0.558 s.
  for (const [weapon, toward, pitch, landing] of [
    ['blaster', at(-1), 0.2, at(-9, 0, 0.9 + 9 * Math.tan(0.2))],
    ['mortar', at(1), 0.2, at(20 * Math.cos(0.2) * 0.558)],
    ['blaster', at(0, -1), 0.5, at(0, -40 * Math.cos(0.5), 0.9 + 40 * Math.sin(0.5))],
  ]) {
    one.api.setWeapon(one.player, weapon);
    aimAt(one.connection, toward, pitch);
    await wait(4);
    const { flight, endSeconds } = one.shots.preview()!;
    one.landings.length = 0;
    await strike();
    await until(() => one.landings[0]);
    for (const { x, y, z } of [flight.pointAt(endSeconds), one.landings[0]])
      expect(Math.hypot(x - landing.x, y - landing.y, z - landing.z)).toBeLessThan(0.1);
  }
});

it('a knock throws a hero as its data says, with one correction and no cut', async () => {
  const { one, other, wait } = await duel('glove', at(0), at(1), 150);
  const totals = new Set();
  other.eachFrame.add(() => totals.add(other.connection.correctedUnits));
  attack(one.connection);
  await wait(40);
  const seconds = (2 * 6) / one.realm.world.movement.gravity;
  expect(Math.abs(other.connection.hero.position.x - 1 - 10 * seconds)).toBeLessThan(0.35);
  expect([totals.size, other.player.motion.snaps, other.player.vitals.health]).toEqual([2, 0, 100]);
});

it.each([
  ['fall', at(-14), at(-15)],
  ['crush', at(-4.5, 40), at(-5.5, 40)],
])('a knock that ends in a %s counts for the attacker', async (cause, from, to) => {
  const { one, other, defeats, strike } = await duel('glove', from, to);
  // The press is then at its highest.
  if (cause === 'crush') await until(() => one.realm.tick % 60 === 58, { everyMs: 5 });
  await strike();
  await until(() => other.player.motion.snaps > 0);
  expect(defeats).toEqual([[other.player.id, one.player.id, cause]]);
});

it('a death long after a hit counts for nobody', async () => {
  const { other, defeats, wait, strike } = await duel('blaster', at(0), at(4));
  await strike();
  await wait(75);
  wound(other.player.vitals, 100, { ...other.realm.world.vitals, deadSeconds: 1 });
  await wait(4);
  expect(defeats).toEqual([[other.player.id, undefined, 'other']]);
});

it.each([
  ['stays', 1, () => {}],
  ['respawns', 0, ({ realm, player }) => snapHero(realm, player, RESPAWN, at(8, 20))],
  ['respawns further along its line', 0, ({ realm, player }) => snapHero(realm, player, RESPAWN, at(12))],
  ['changes maps', 0, ({ realm, player }) => moveToMap(realm, player, 'cellar')],
])('at 150 ms, a shot at a hero who %s as it is fired makes %i hits', async (_what, hits, meanwhile) => {
  const { one, other, wait, strike } = await duel('blaster', at(0), at(8), 150);
  meanwhile(other);
  await strike();
  await wait(4);
  expect(one.hitIds).toHaveLength(hits);
});

it.each([
  [300, 1],
  [800, 0],
])(
  'a client that claims an old time, and shoots where a hero was %i ms ago, makes %i hits',
  async (agoMs, hits) => {
    const { one, other, wait, strike } = await duel('blaster', at(0), at(8));
    Object.defineProperty(one.connection, 'roomMs', { value: 1 });
    await wait(20);
    displace(other.connection, at(8, 5));
    await wait((agoMs * 30) / 1000);
    await strike();
    expect(one.hitIds).toHaveLength(hits);
  },
);
