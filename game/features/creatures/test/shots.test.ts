import { STEP_SECONDS } from '@tidewake/schema';
import { displace, serverSide, startLink, uidOf, until, waitTicks } from '@tidewake/tools/testing';
import { Watcher } from '@tidewake/tools/internal/testing';
import { expect, it, onTestFinished } from 'vitest';
import { Shots } from '../../combat/shared/shots.ts';
import { creatures, sourceOf } from '../shared.ts';
import { RANGE, launchRange } from './archery.ts';

const HEALTH = 1000;
const ARROW = { speed: 40, range: 18 };
const SPIT = { speed: 10, range: 13, radius: 0.25, gravity: 0, colour: '#ffffff' };
const RUN_SPEED = 5;

const minds = [];
const server = await launchRange({
  floors: [{ foot: [0, -1, 0], size: [60, 1, 60] }],
  bow: { attack: { cooldownSeconds: 0.7, projectile: ARROW } },
  world: {
    creatures: {
      target: { health: HEALTH },
      spitter: {
        runSpeed: 0,
        sightRadius: 14,
        attack: { cooldownSeconds: 60, windUpSeconds: 1.5, projectile: SPIT },
      },
    },
  },
  onRoom: ({ setBehaviour }) =>
    setBehaviour('target', {
      step(creature) {
        if (!minds.includes(creature)) minds.push(creature);
        creature.z += (creature.speed ?? 0) * STEP_SECONDS;
        return true;
      },
    }),
});

/** A hero with a bow, who faces east, and the shots that each of their frames showed. */
async function join(roundTripMs = 200) {
  const link = await startLink({ url: server.url, roundTripMs, jitterMs: roundTripMs / 10 });
  const watcher = await Watcher.join(link.url);
  onTestFinished(() => watcher.leave().then(link.stop));
  const { connection } = watcher;
  const shots = new Shots(connection);
  shots.hostile.set(sourceOf('spitter'), SPIT);
  const shown = new Set();
  const frame = watcher.frame.bind(watcher);
  watcher.frame = (nowMs) => {
    const watched = frame(nowMs);
    for (const shot of shots.update()) shown.add(shot);
    return watched;
  };
  connection.setIntent({ aim: { x: 1, z: 0 } });
  await connection.command('give bow');
  await connection.equip(uidOf(connection, 'bow'));
  await until(() => connection.hero.worn.weapon === 'bow');
  displace(connection, { ...RANGE.home, y: 0 });
  await waitTicks(connection, 15);
  return { watcher, connection, shown, inView: connection.track((state) => creatures.stateOf(state).live) };
}

type Archer = Awaited<ReturnType<typeof join>>;

async function summonTarget({ connection }: Archer, at) {
  minds.length = 0;
  await connection.command('summon target');
  await until(() => minds[0]);
  return Object.assign(minds[0], at);
}

function shoot({ connection }: Archer) {
  connection.setIntent({ attack: true });
  connection.setIntent({ attack: false });
}

it('at 200 ms, a shot shows in the next frame and only once, and an observer sees it at point-blank range', async () => {
  const [archer, observer] = await Promise.all([join(), join()]);
  const target = await summonTarget(archer, { x: 0.6, z: 0 });
  await waitTicks(archer.connection, 12);
  shoot(archer);
  archer.watcher.frame(performance.now() + 17);
  expect(archer.shown.size).toBe(1);

  await until(() => observer.shown.size > 0);
  await waitTicks(archer.connection, 12);
  expect([archer.shown.size, observer.shown.size, HEALTH - target.health]).toEqual([1, 1, 12]);
});

// The arrow takes 0.2 s to the target's track, in which the target runs 1 u. The server's copy is 1.5 u or more ahead of the screen's.
it.each([
  ['hits on the screen hits', -1, 12],
  ['is aimed at where the server has it misses', -2.8, 0],
])('at 200 ms, a shot at a running target that %s', async (_how, shownZ, damage) => {
  const archer = await join();
  const target = await summonTarget(archer, { x: 8, z: -9, speed: RUN_SPEED });
  const shownAt = () => [...archer.inView.values()][0]?.position.z;
  await until(() => shownAt() < -4, { everyMs: 1 });
  await until(() => shownAt() > shownZ - 0.1, { everyMs: 1 });
  shoot(archer);
  await waitTicks(archer.connection, 20);
  expect(HEALTH - target.health).toBe(damage);
});

it.each([
  ['hits a hero who stands', 0, 10],
  ['misses one who dodges it late on their screen', 1, 0],
])("at 200 ms, a creature's shot %s", async (_how, moveZ, damage) => {
  const { connection, shown } = await join();
  const { vitals } = serverSide(connection).player;
  const { health } = vitals;
  await connection.command('summon spitter');
  displace(connection, { x: -7, y: 0, z: 0 });
  // By now the server's own clock has the shot about to land.
  await until(() => [...shown][0]?.seconds > 0.75, { everyMs: 1 });
  connection.setIntent({ move: { x: 0, z: moveZ } });
  await waitTicks(connection, 25);
  expect(health - vitals.health).toBe(damage);
});

it('a forged time dodges nothing, and a held button shoots no faster than the bow', async () => {
  const archer = await join(0);
  const { connection } = archer;
  const { player, realm } = serverSide(connection);
  const target = await summonTarget(archer, { x: 3, z: 0 });
  await connection.command('summon spitter');
  Object.defineProperty(connection, 'roomMs', { value: 1 });
  const [{ health }, fromMs] = [player.vitals, realm.nowMs];
  const presses = setInterval(() => shoot(archer), 5);
  onTestFinished(() => clearInterval(presses));

  await until(() => player.vitals.health < health);
  const hits = (HEALTH - target.health) / 12;
  expect(hits).toBeGreaterThan(0);
  expect(hits).toBeLessThanOrEqual(1 + (realm.nowMs - fromMs) / 700);
});
