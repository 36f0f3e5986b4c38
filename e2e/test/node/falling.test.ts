import { ON_THE_FLATS, skipTo } from '../../../game/features/flats/test/on-the-flats.ts';
import { groundDistance } from '@tidewake/sim';
import { displace, launchGame, serverSide, waitTicks } from '@tidewake/tools/testing';
import { Watcher } from '@tidewake/tools/internal/testing';
import { expect, it, onTestFinished } from 'vitest';
import { CALM_WORLD } from '../../src/calm-world.ts';
import { until } from '../../src/index.ts';

const server = await launchGame({ world: CALM_WORLD });

async function onTheFlats(eastUnits: number): Promise<Watcher> {
  const watcher = await Watcher.join(server.url);
  onTestFinished(() => watcher.leave());
  await watcher.connection.command('tide low');
  const spot = { x: ON_THE_FLATS.x + eastUnits, z: ON_THE_FLATS.z };
  displace(watcher.connection, spot);
  await until(() => watcher.distanceOf(watcher.id, spot) < 0.01);
  return watcher;
}

it('cuts once for a death in the rising tide', async () => {
  const hero = await onTheFlats(0);
  const { realm, player } = serverSide(hero.connection);
  await hero.connection.command('hurt 100');
  skipTo(hero.connection, 67);

  // Long enough out of their depth for the tide to have taken a hero who was standing.
  await until(() => realm.waterLevel - realm.island.heightAt(ON_THE_FLATS.x, ON_THE_FLATS.z) > 1.2);
  await waitTicks(hero.connection, 60);
  expect(player.vitals.life).not.toBe('alive');

  await until(() => hero.cuts.length > 0);
  await waitTicks(hero.connection, 60);
  expect(hero.cuts.map(({ reason }) => reason)).toEqual(['DeathRespawn']);
  expect(groundDistance(hero.connection.hero.position, realm.island.home)).toBeLessThan(0.01);
});

it('does not cut for a revive, on either screen', async () => {
  const [hero, friend] = [await onTheFlats(0), await onTheFlats(1.4)];
  await hero.connection.command('hurt 100');
  await until(() => hero.connection.hero.life === 'downed');
  await until(() => hero.connection.hero.life === 'alive');
  await waitTicks(hero.connection, 15);
  expect([...hero.cuts, ...friend.cuts]).toEqual([]);
  expect(hero.connection.hero.health).toBe(50);
  expect(friend.distanceOf(hero.id, ON_THE_FLATS)).toBeLessThan(0.02);
});
