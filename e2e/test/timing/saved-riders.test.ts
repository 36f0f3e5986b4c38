import { join } from 'node:path';
import { writeFile } from 'node:fs/promises';
import { moversLevel } from '@tidewake/tools/internal/levels';
import { engineSide, launchHere, scratchFolder } from '@tidewake/tools/internal/testing';
import { newIdentity, useSteadyClock, visit } from '@tidewake/tools/testing';
import { expect, it, onTestFinished } from 'vitest';
import { sleep, until } from '../../src/index.ts';
import { FERRY, distance, joinFromAfar, placeOn, ridersGame } from './riders.ts';

useSteadyClock();

async function serve() {
  const folder = scratchFolder();
  async function start(level, port = '0') {
    const { features, world, files } = await ridersGame(level);
    await writeFile(join(folder, 'world.json'), JSON.stringify({ ...world, privateRooms: true }));
    await writeFile(join(folder, 'movers.glb'), files['movers.glb']);
    return launchHere(['--data', folder, '--database', join(folder, 'game.db'), '--port', port], {
      features,
    });
  }
  let server = await start(moversLevel());
  onTestFinished(() => server.stop());
  const { url } = server;
  async function restart(level = moversLevel()) {
    await server.stop();
    server = await start(level, new URL(url).port);
  }
  return { url, restart };
}

/** A hero who is 1 u east of the middle of the ferry, while that is over the drop. */
async function sailor(url: string) {
  const identity = newIdentity();
  const hero = await joinFromAfar(url, identity);
  await hero.putOn(FERRY, 1);
  await until(() => hero.player.motion.x > 11);
  return { ...hero, identity };
}

async function expectOnFerry(connection, index = FERRY) {
  await sleep(500);
  const { realm, player } = engineSide(connection);
  expect(player.motion.mover).toBe(index);
  const place = { x: 1, y: 0.3, z: 0 };
  expect(distance(placeOn(realm.island, index, player.motion, player.tick), place)).toBeLessThan(0.02);
  expect(distance(placeOn(connection.island, index, connection.hero.position), place)).toBeLessThan(0.02);
}

it('a rider stays on their mover through a restart, a second tab, another room and a logout', async () => {
  const { url, restart } = await serve();
  const { connection, identity } = await sailor(url);
  const { room } = connection;
  await restart();
  await until(() => connection.room !== room && connection.status === 'online');
  await expectOnFerry(connection);
  await expectOnFerry(await visit(url, identity));
  await sleep(1000);
  const elsewhere = await visit(url, { ...identity, room: 'new' });
  await expectOnFerry(elsewhere);
  await elsewhere.leave();
  await expectOnFerry(await visit(url, identity));
});

it('a rider finds their mover by its name in an edited level, and goes home if it is gone', async () => {
  const { url, restart } = await serve();
  const { identity, watcher } = await sailor(url);
  await watcher.leave();
  const reordered = moversLevel();
  const [scene] = reordered.document.getRoot().listScenes();
  const ferry = scene.listChildren().find((node) => node.getName() === 'Ferry');
  scene.removeChild(ferry).addChild(ferry);
  await restart(reordered);
  const second = await visit(url, identity);
  await expectOnFerry(second, 4);
  await until(() => engineSide(second).player.motion.x > 11);
  await second.leave();

  const renamed = moversLevel();
  renamed.document
    .getRoot()
    .listNodes()
    .find((node) => node.getName() === 'Ferry')
    .setName('Raft');
  await restart(renamed);
  const { motion } = engineSide(await visit(url, identity)).player;
  expect(Math.hypot(motion.x, motion.y, motion.z)).toBeLessThan(3);
});
