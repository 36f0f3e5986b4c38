import { snapHero } from '@tidewake/server-core';
import { createRandom, groundDistance, pickOne } from '@tidewake/sim';
import { useSteadyClock } from '@tidewake/tools/testing';
import { Watcher, engineSide, launchHere } from '@tidewake/tools/internal/testing';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { sleep, startLink, until } from '../../src/index.ts';
import { plainDataFolder } from '../../src/plain-data.ts';

useSteadyClock();

let server: Awaited<ReturnType<typeof launchHere>>;
beforeAll(
  async () =>
    void (server = await launchHere(['--data', await plainDataFolder({ island: { scenery: false } })])),
);
afterAll(() => server.stop());

async function join(conditions: { seed?: number; jitterMs?: number } = {}) {
  const link = await startLink({ url: server.url, roundTripMs: 200, ...conditions });
  const watcher = await Watcher.join(link.url);
  onTestFinished(() => watcher.leave().then(link.stop));
  return { link, watcher, snaps: 0, ...engineSide(watcher.connection) };
}

it.each([
  [50, 'the greeting'],
  [150, 'the answer to it'],
  [250, 'the state'],
])('keeps the seat when a second cut, %d ms into resuming, loses %s', async (afterMs) => {
  const { link, watcher, realm, player } = await join();
  link.cut();
  await until(() => !player.client);
  await until(() => player.client, { everyMs: 1 });
  await sleep(afterMs);
  expect(watcher.connection.status).toBe('reconnecting');
  link.cut();
  await until(() => watcher.connection.status === 'online');
  expect(realm.players.get(player.id) === player).toBe(true);
});

it.each([1, 2, 3, 4])(
  'after any mix of troubles, all agree with the server, and only snaps have cut (seed %d)',
  async (seed) => {
    // The decoder reports a patch that it cannot follow here, and carries on.
    const complaints = vi.spyOn(console, 'error');
    onTestFinished(() => void vi.restoreAllMocks());
    const random = createRandom(seed);
    const between = (least: number, most: number) => least + random() * (most - least);
    const players = await Promise.all(
      [0, 1, 2].map((index) => join({ seed: 10 * seed + index, jitterMs: 50 })),
    );

    await Promise.all(
      players.map(async (each) => {
        const { link, watcher, realm, player } = each;
        const snapWithin = (units: number) => {
          each.snaps++;
          snapHero(realm, player, 'TideDeposit', { x: between(-units, units), z: 0 });
        };
        const troubles: (() => void | Promise<void>)[] = [
          () => link.stall(between(100, 2000)),
          () => link.stall(between(5000, 8000)),
          () => link.cut(),
          async () => {
            const plugIn = link.unplug();
            await sleep(between(100, 3000));
            plugIn();
          },
          async () => {
            watcher.pause();
            await sleep(between(100, 3000));
            watcher.resume();
          },
          () => snapWithin(6),
          () => snapWithin(60),
        ];
        for (let turn = 0; turn < 8; turn++) {
          watcher.connection.setIntent({
            move: { x: between(-1, 1), z: between(-1, 1) },
            dash: random() < 0.3,
          });
          await pickOne(troubles, random)!();
          await sleep(between(0, 800));
        }
        watcher.connection.setIntent({ move: { x: 0, z: 0 }, dash: false });
      }),
    );
    await until(() => players.every(({ watcher }) => watcher.connection.status === 'online'));
    await sleep(4000);

    for (const viewer of players) {
      for (const { player, snaps } of players) {
        expect(viewer.realm.players.get(player.id) === player, 'the hero kept their seat').toBe(true);
        const apart = groundDistance(player.motion, viewer.player.motion);
        const error = viewer.watcher.distanceOf(player.id, player.motion);
        if (apart < 40) expect(error).toBeLessThan(0.02);
        if (apart > 48) expect(error).toBe(Infinity);
        const cuts = viewer.watcher.cuts.filter(({ heroId }) => heroId === player.id).length;
        expect(cuts).toBeLessThanOrEqual(snaps);
        if (player === viewer.player) expect(cuts > 0).toBe(snaps > 0);
      }
    }
    expect(complaints.mock.calls).toEqual([]);
  },
);
