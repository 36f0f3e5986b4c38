import { STEP_MS } from '@tidewake/schema';
import { ticksPerPatch } from '@tidewake/schema/internal';
import { moveToMap } from '@tidewake/server-core';
import { expect, it } from 'vitest';
import {
  launchGame,
  newIdentity,
  serverSide,
  sleep,
  until,
  visit,
  type Visitor,
} from '../src/testing/index.ts';

const { url } = await launchGame({
  features: [],
  world: {
    patchesPerSecond: 30,
    maps: { field: { size: 64 }, cellar: { size: 64 } },
    rooms: { slow: { maps: ['cellar'], patchesPerSecond: 10 } },
  },
  args: ['--log-level=silent'],
});

async function patchesInASecond(hero: Visitor) {
  let count = 0;
  hero.setIntent({ move: { x: 0, z: 0.3 } });
  await sleep(300);
  hero.room.onStateChange(() => count++);
  await sleep(1000);
  return count;
}

it("sends patches at the world's rate, and in a room of a kind at that kind's", async () => {
  const hero = await visit(url);
  expect(Math.abs((await patchesInASecond(hero)) - 30)).toBeLessThanOrEqual(1);
  const { realm, player } = serverSide(hero);
  moveToMap(realm, player, 'cellar');
  await until(() => hero.mapId === 'cellar');
  expect(Math.abs((await patchesInASecond(hero)) - 10)).toBeLessThanOrEqual(1);
});

it('sends a crowded room ten patches a second, whatever its rate', () => {
  expect(ticksPerPatch({ patchesPerSecond: 30, profiles: { size: 101 } })).toBe(3);
});

it('draws a friend about 41 ms behind, where the pose history has them, from their first step', async () => {
  const [runner, watcher] = [await visit(url), await visit(url)];
  const { realm, player } = serverSide(runner);
  const seen = await until(() => watcher.heroes.get(player.id));
  await sleep(500);
  runner.setIntent({ move: { x: 1, z: 0 } });
  for (let frame = 0; frame < 20; frame++) {
    await sleep(STEP_MS);
    expect(seen.position.x).toBeCloseTo(realm.history.seenAt(player.motion, watcher.roomMs).x, 1);
  }
  // What was drawn can be a frame old.
  expect(realm.nowMs - watcher.roomMs).toBeLessThan(41 + STEP_MS + 10);
});

it('cuts at once to a map that was loaded ahead, and loads it only once', async () => {
  const prepared = [];
  const prepareMap = async (id, _data, isAhead = false) => {
    prepared.push([id, isAhead]);
    await sleep(300);
  };
  const hero = await visit(url, { ...newIdentity(), prepareMap });
  const loading = hero.preloadMap('field');
  const { realm, player } = serverSide(hero);
  expect(await loading).toBe(true);
  moveToMap(realm, player, 'field');
  await sleep(200);
  expect(hero.mapId).toBe('field');
  expect(prepared.slice(1)).toEqual([
    ['field', false],
    ['field', true],
  ]);
  expect(() => hero.preloadMap('attic')).toThrow(
    'There is no map "attic". The maps are island, field, cellar',
  );
});

it('says nothing to the player if loading ahead fails, and tries again on arrival', async () => {
  let fails = true;
  const prepareMap = async (id) => {
    if (id === 'field' && fails) throw new Error('offline');
  };
  const hero = await visit(url, { ...newIdentity(), prepareMap });
  const notices = [];
  hero.onNotice((notice) => notices.push(notice));
  expect(await hero.preloadMap('field')).toBe(false);
  fails = false;
  const { realm, player } = serverSide(hero);
  moveToMap(realm, player, 'field');
  await until(() => hero.mapId === 'field');
  expect(notices).toEqual([]);
});
