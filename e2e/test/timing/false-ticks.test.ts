import { STEP_MS } from '@tidewake/schema';
import { createRandom } from '@tidewake/sim';
import { addSystem } from '@tidewake/tools/internal/testing';
import { launchGame } from '@tidewake/tools/testing';
import { expect, it, onTestFinished } from 'vitest';
import { sleep, until } from '../../src/index.ts';
import { FERRY, joinFromAfar, placeOn, ridersGame } from './riders.ts';

const { url } = await launchGame(await ridersGame());

const random = createRandom(1);
/** The tick that each liar claims, from the room's, the one at which they began, and the number of their input. */
const LIES = {
  frozen: (_now, start) => start,
  backwards: (_now, start, number) => start - number,
  farAhead: (now) => now + 1000,
  doubleSpeed: (_now, start, number) => start + 2 * number,
  edges: (now) => now + (random() < 0.5 ? -9 : 7),
  extremes: (_now, _start, number) => (number % 2 ? 2 ** 31 - 1 : number - 2 ** 31),
};

/** A hero for each lie, who sends three inputs a tick once `begin` is called. */
async function liars() {
  const all = await Promise.all(
    Object.values(LIES).map(async (lie) => ({ ...(await joinFromAfar(url)), lie })),
  );
  function begin(moveX: number, moveZ = 0) {
    for (const { watcher, connection, realm, lie } of all) {
      watcher.pause();
      const input = connection.room.input();
      const start = realm.tick;
      const sending = setInterval(() => {
        for (let count = 0; count < 3; count++) {
          const number = input.sentCount + 1;
          Object.assign(input.data, { moveX, moveZ, tickOffset: lie(realm.tick, start, number) - number });
          input.send();
        }
      }, STEP_MS);
      onTestFinished(() => clearInterval(sending));
    }
  }
  return { all, begin, realm: all[0].realm };
}

it('no claim holds a ferry still, speeds it up, or takes a hero back in time', async () => {
  const { all, begin, realm } = await liars();
  await Promise.all(all.map((hero) => hero.putOn(FERRY)));
  const seen = all.map(() => []);
  addSystem(realm, {
    tick: () =>
      all.forEach(({ player: { tick, motion } }, at) =>
        seen[at].push({ tick, lead: tick - realm.tick, x: placeOn(realm.island, FERRY, motion, tick).x }),
      ),
  });
  begin(0);
  await sleep(2500);
  for (const ticks of seen) {
    expect(ticks.filter(({ lead }) => lead < -9 || lead > 4)).toEqual([]);
    expect(ticks.filter(({ tick }, at) => tick < ticks[at - 1]?.tick)).toEqual([]);
    expect(ticks.filter(({ x }) => Math.abs(x) > 0.001)).toEqual([]);
  }
});

it('no claim outruns the banked steps', async () => {
  const { all, begin, realm } = await liars();
  await Promise.all(all.map((hero) => hero.put(21, 0, -11)));
  const { tick } = realm;
  begin(0, 1);
  await until(() => realm.tick >= tick + 50);
  for (const { player } of all) {
    expect(player.motion.z + 11).toBeGreaterThan(3);
    expect(player.motion.z + 11).toBeLessThanOrEqual(0.2 * (realm.tick - tick + 6) + 1e-3);
  }
});

it('no claim gets through a gate that has been shut for the length of the window', async () => {
  const { all, begin, realm } = await liars();
  realm.switches.set('gate', true);
  await Promise.all(all.map((hero) => hero.put(25, 0, 0)));
  begin(0);
  await sleep(1200);
  realm.switches.set('gate', false);
  // The delay, the gate's fall to 1.5 u, which is too low for a hero, and the window.
  const tooLate = realm.tick + 12 + 15 + 9;
  await until(() => realm.tick >= tooLate - 3);
  begin(1);
  await sleep(800);
  for (const { player } of all)
    expect(player.motion.x).toBeCloseTo(26 - 0.1 - realm.world.movement.radius, 1);
});
