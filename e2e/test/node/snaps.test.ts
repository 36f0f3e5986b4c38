import { RESPAWN, type Vec2 } from '@tidewake/schema';
import { snapHero } from '@tidewake/server-core';
import { groundDistance } from '@tidewake/sim';
import { isDashing } from '@tidewake/sim/internal';
import { displace, useSteadyClock } from '@tidewake/tools/testing';
import { Watcher, addSystem, engineSide, launchHere } from '@tidewake/tools/internal/testing';
import { afterAll, beforeAll, describe, it, type TestContext } from 'vitest';
import { TIDE_DEPOSIT } from '../../../game/features/tide/shared.ts';
import { sleep, startLink, until } from '../../src/index.ts';
import { plainDataFolder } from '../../src/plain-data.ts';

useSteadyClock();

let server: Awaited<ReturnType<typeof launchHere>>;
beforeAll(async () => {
  server = await launchHere(['--data', await plainDataFolder({ island: { scenery: false } })]);
});
afterAll(() => server.stop());

const START = { x: -50, z: 0 };
/** Within the rounding of a pose. */
const THERE = 0.02;

/** An owner standing at START, and an observer beside them. */
async function pair({ onTestFinished }: TestContext, roundTripMs = 0) {
  const link = await startLink({ url: server.url, roundTripMs });
  const both = await Promise.all([Watcher.join(link.url), Watcher.join(link.url)]);
  const [owner, observer] = both;
  onTestFinished(async () => {
    await Promise.all(both.map((watcher) => watcher.leave()));
    await link.stop();
  });
  displace(owner.connection, START);
  displace(observer.connection, { x: START.x, z: 5 });
  await until(() => both.every((watcher) => watcher.distanceOf(owner.id, START) < 0.001));
  await sleep(300);
  for (const watcher of both) watcher.frames.length = 0;
  const cutsOf = (watcher: Watcher) => watcher.cuts.filter(({ heroId }) => heroId === owner.id);
  return { link, owner, observer, both, cutsOf };
}

const cases = [TIDE_DEPOSIT, RESPAWN].flatMap((reason) =>
  [1, 100].flatMap((units) =>
    [0, 180].flatMap((ms) => ['standing', 'mid-dash'].map((doing) => ({ reason, units, ms, doing }))),
  ),
);

describe.concurrent('a snap', () => {
  it.for(cases)(
    '$reason over $units u at $ms ms, $doing, is one cut for owner and observer',
    async (each, context) => {
      const { expect } = context;
      const { owner, both, cutsOf } = await pair(context, each.ms);
      const { realm, player } = engineSide(owner.connection);

      // The dash runs along z and the snap along x, so x alone tells the old place from the new one.
      let to: Vec2 | undefined;
      const snap = () => {
        to = { x: START.x + each.units, z: player.motion.z };
        snapHero(realm, player, each.reason, to);
      };
      if (each.doing === 'standing') snap();
      else {
        addSystem(realm, {
          tick: () => void (!to && isDashing(player.motion, realm.world.movement) && snap()),
        });
        owner.connection.setIntent({ aim: { x: 0, z: 1 }, dash: true });
        owner.connection.setIntent({ aim: { x: 0, z: 1 }, dash: false });
        await until(() => owner.connection.hero.dashing || to);
        owner.connection.setIntent({ aim: { x: 0, z: 0 } });
      }
      await until(() => both.every((watcher) => cutsOf(watcher).length > 0));
      await sleep(600);

      for (const watcher of both) {
        expect(cutsOf(watcher).map(({ reason }) => reason)).toEqual([each.reason]);
        const cutAt = watcher.frames.findIndex(({ snaps }) =>
          snaps.some(({ heroId }) => heroId === owner.id),
        );
        for (const [index, { positions, focus }] of watcher.frames.entries()) {
          const position = positions.get(owner.id);
          if (index > cutAt && !position) continue;
          if (index < cutAt) expect(position?.x).toBeCloseTo(START.x, 1);
          else expect(groundDistance(position!, to!)).toBeLessThan(THERE);
          if (watcher === owner && index >= cutAt) expect(Math.abs(focus.x - to!.x)).toBeLessThan(THERE);
        }
      }
    },
  );

  it('is not what a correction of 30 u gives', async (context) => {
    const { owner, both, cutsOf } = await pair(context);
    const to = { x: START.x + 30, z: 0 };
    displace(owner.connection, to);
    await until(() => both.every((watcher) => watcher.distanceOf(owner.id, to) < THERE));

    context.expect(both.flatMap(cutsOf)).toEqual([]);
    const between = ({ x }: Vec2) => x > START.x + 0.1 && x < to.x - 0.1;
    context.expect(owner.frames.some(({ positions }) => between(positions.get(owner.id)!))).toBe(true);
    context.expect(owner.frames.some(({ focus }) => between(focus))).toBe(true);
  });

  it('that was missed while disconnected is one cut on return', async (context) => {
    const { link, owner, both, cutsOf } = await pair(context);
    const { realm, player } = engineSide(owner.connection);
    const replug = link.unplug();
    await until(() => !player.client && owner.connection.status === 'reconnecting');
    snapHero(realm, player, 'TideDeposit', { x: START.x + 5, z: 0 });
    snapHero(realm, player, 'DeathRespawn', { x: START.x + 10, z: 0 });
    replug();
    await until(() => both.every((watcher) => watcher.distanceOf(owner.id, player.motion) < THERE));
    await sleep(300);

    for (const watcher of both) {
      context
        .expect(cutsOf(watcher))
        .toMatchObject([{ reason: 'DeathRespawn', position: { x: START.x + 10 } }]);
    }
  });

  it('is not raised by coming into view, or by joining', async (context) => {
    const { owner, observer, cutsOf } = await pair(context);
    const { realm, player } = engineSide(owner.connection);
    snapHero(realm, player, 'TideDeposit', { x: 60, z: 0 });
    await until(() => !observer.connection.heroes.has(owner.id));
    snapHero(realm, player, 'TideDeposit', { x: -25, z: -10 });
    const newcomer = await Watcher.join(server.url);
    context.onTestFinished(() => newcomer.leave());
    await until(() => [observer, newcomer].every((watcher) => watcher.connection.heroes.has(owner.id)));
    await sleep(300);

    context.expect([observer, newcomer].map((watcher) => cutsOf(watcher).length)).toEqual([1, 0]);
  });
});
